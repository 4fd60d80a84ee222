"""Made-up teachers."""

from django.test import Client

from classroom.accounts.members import invite, set_password

PASSWORD = "otter lantern biscuit"


def teacher(name, **rights):
    account = invite(f"{name}@school.example", **rights)
    set_password(account, PASSWORD)
    return account


def signed_in(account):
    client = Client()
    client.force_login(account)
    return client


def sign_in(name, password=PASSWORD, client=None, address="192.0.2.1", page="/teacher/sign-in", **form):
    form = {"email": f"{name}@school.example", "password": password, **form}
    return (client or Client()).post(page, form, REMOTE_ADDR=address)


def is_in(client):
    return client.get("/teacher/").status_code == 200

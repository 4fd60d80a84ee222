"""The ledger's rows. The database itself keeps the balances and refuses every edit: see `guards.py`."""

from django.db import models
from django.db.models import F, Q

from ledger.core import ISSUER_MARK


class Book(models.Model):
    # Set just before the whole book is deleted: the one case in which rows may go.
    erasing = models.BooleanField(default=False)


class Entry(models.Model):
    id: int
    book = models.ForeignKey(Book, models.DO_NOTHING, db_index=False)
    number = models.PositiveIntegerField()
    move = models.PositiveIntegerField()
    reason = models.TextField()
    reverses = models.PositiveIntegerField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["book", "number"], name="entry_number")]


class Transfer(models.Model):
    """One row is both legs, so an entry cannot be out of balance."""

    entry = models.ForeignKey(Entry, models.DO_NOTHING)
    source = models.TextField()
    target = models.TextField()
    unit = models.TextField()
    amount = models.BigIntegerField()

    class Meta:
        constraints = [
            models.CheckConstraint(condition=Q(amount__gt=0), name="transfer_is_positive"),
            models.CheckConstraint(condition=~Q(source=F("target")), name="transfer_has_two_accounts"),
        ]


class Balance(models.Model):
    book = models.ForeignKey(Book, models.DO_NOTHING, db_index=False)
    account = models.TextField()
    unit = models.TextField()
    amount = models.BigIntegerField()
    last_transfer = models.BigIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["book", "account", "unit"], name="balance_place"),
            models.CheckConstraint(
                condition=Q(amount__gte=0) | Q(account__startswith=ISSUER_MARK), name="only_issuers_go_below_zero"
            ),
        ]

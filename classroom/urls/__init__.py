"""The routes, one module for each audience."""

from classroom.urls import accounts, after, before, console, people, seats

urlpatterns = [
    # First, because a move is by far the most frequent request.
    *seats.urlpatterns,
    *people.urlpatterns,
    *console.urlpatterns,
    *before.urlpatterns,
    *after.urlpatterns,
    *accounts.urlpatterns,
]

handler400 = "classroom.pages.errors.bad_request"
handler404 = "classroom.pages.errors.not_found"
handler500 = "classroom.pages.errors.server_error"

"""`tablee audit`: adds up every book again."""

from argparse import ArgumentParser, Namespace

from tqdm import tqdm

from classroom.cli import console
from classroom.cli.console import _
from classroom.cli.storage import add_data_argument, database_errors_refused, open_storage

DIFFERENT = 1


def add_arguments(parser: ArgumentParser) -> None:
    add_data_argument(parser)


def run(arguments: Namespace) -> int:
    open_storage(arguments.data, existing=True)

    from classroom.storage.audit import book_faults, book_ids, database_faults

    with database_errors_refused():
        books, faults = book_ids(), list(database_faults())
        for book_id in tqdm(books, disable=None, leave=False, delay=1):
            faults += book_faults(book_id)
    for fault in faults:
        print(console.one_line(console.words(fault)))
    print(_("Books added up: %(books)s. Differences: %(faults)s.", books=len(books), faults=len(faults)))
    return DIFFERENT if faults else 0

from django.db import migrations

from ledger.guards import LEDGER_TRIGGERS, install


class Migration(migrations.Migration):
    dependencies = [("ledger", "0001_initial")]
    operations = [migrations.RunPython(lambda apps, editor: install(editor, LEDGER_TRIGGERS))]

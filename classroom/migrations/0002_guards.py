from django.db import migrations

from ledger.guards import append_only, install


class Migration(migrations.Migration):
    dependencies = [("classroom", "0001_initial"), ("ledger", "0002_guards")]
    operations = [
        migrations.RunPython(lambda apps, editor: install(editor, append_only("classroom_step", "OLD.match_id")))
    ]

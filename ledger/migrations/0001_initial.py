import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Book",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("erasing", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveIntegerField()),
                ("move", models.PositiveIntegerField()),
                ("reason", models.TextField()),
                ("reverses", models.PositiveIntegerField(null=True)),
                (
                    "book",
                    models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.DO_NOTHING, to="ledger.book"),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Transfer",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("source", models.TextField()),
                ("target", models.TextField()),
                ("unit", models.TextField()),
                ("amount", models.BigIntegerField()),
                ("entry", models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, to="ledger.entry")),
            ],
        ),
        migrations.CreateModel(
            name="Balance",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("account", models.TextField()),
                ("unit", models.TextField()),
                ("amount", models.BigIntegerField()),
                ("last_transfer", models.BigIntegerField()),
                (
                    "book",
                    models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.DO_NOTHING, to="ledger.book"),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("book", "account", "unit"), name="balance_place"),
                    models.CheckConstraint(
                        condition=models.Q(("amount__gte", 0), ("account__startswith", "@"), _connector="OR"),
                        name="only_issuers_go_below_zero",
                    ),
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="entry",
            constraint=models.UniqueConstraint(fields=("book", "number"), name="entry_number"),
        ),
        migrations.AddConstraint(
            model_name="transfer",
            constraint=models.CheckConstraint(condition=models.Q(("amount__gt", 0)), name="transfer_is_positive"),
        ),
        migrations.AddConstraint(
            model_name="transfer",
            constraint=models.CheckConstraint(
                condition=models.Q(("source", models.F("target")), _negated=True), name="transfer_has_two_accounts"
            ),
        ),
    ]

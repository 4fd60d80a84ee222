import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import classroom.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("ledger", "0002_guards"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Heartbeat",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("time", models.FloatField()),
            ],
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=20)),
                (
                    "holder",
                    models.CharField(
                        choices=[("people", "People"), ("teacher", "Teacher"), ("bot", "Bot")],
                        default="bot",
                        max_length=8,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Match",
            fields=[
                (
                    "book",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        primary_key=True,
                        serialize=False,
                        to="ledger.book",
                    ),
                ),
                ("options", models.JSONField()),
                ("players", models.PositiveSmallIntegerField()),
                ("rules_version", models.PositiveSmallIntegerField()),
                ("seed", models.CharField(max_length=100)),
                ("practice", models.BooleanField(default=False)),
                (
                    "follows",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="classroom.match",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Miss",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("source", models.CharField(max_length=64)),
                ("time", models.FloatField()),
            ],
            options={
                "indexes": [models.Index(fields=["source", "time"], name="miss_source")],
            },
        ),
        migrations.CreateModel(
            name="Student",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=40)),
                ("code", models.CharField(max_length=12, unique=True)),
                ("removed", models.BooleanField(default=False)),
                ("predictions", models.JSONField(default=dict)),
                ("added", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "seat",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="students",
                        to="classroom.seat",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="Table",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveSmallIntegerField()),
                (
                    "mode",
                    models.CharField(
                        choices=[("devices", "Devices"), ("shared", "Shared"), ("paper", "Paper")],
                        default="devices",
                        max_length=8,
                    ),
                ),
                ("policy", models.CharField(default="", max_length=40)),
                ("version", models.BigIntegerField(default=classroom.models.new_version)),
                ("setting", models.BigIntegerField(default=classroom.models.new_version)),
                ("clock", models.TextField(default="{}")),
                ("due", models.FloatField(null=True)),
                (
                    "match",
                    models.OneToOneField(
                        null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="classroom.match"
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.AddField(
            model_name="seat",
            name="table",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="seats", to="classroom.table"
            ),
        ),
        migrations.AddField(
            model_name="match",
            name="table",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="matches", to="classroom.table"
            ),
        ),
        migrations.CreateModel(
            name="Access",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("device", models.CharField(db_index=True, max_length=64)),
                ("granted", models.BooleanField(default=True)),
                (
                    "student",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="accesses",
                        to="classroom.student",
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="accesses",
                        to="classroom.table",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Workshop",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("title", models.CharField(max_length=80)),
                ("code", models.CharField(max_length=8, unique=True)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                ("game", models.CharField(max_length=40)),
                ("options", models.JSONField(default=dict)),
                ("timers", models.JSONField(default=dict)),
                ("table_size", models.PositiveSmallIntegerField()),
                (
                    "role_holder",
                    models.CharField(
                        choices=[("people", "People"), ("teacher", "Teacher"), ("bot", "Bot")],
                        default="people",
                        max_length=8,
                    ),
                ),
                (
                    "mode",
                    models.CharField(
                        choices=[("devices", "Devices"), ("shared", "Shared"), ("paper", "Paper")],
                        default="devices",
                        max_length=8,
                    ),
                ),
                ("seed", models.CharField(default=classroom.models.new_seed, max_length=32)),
                ("same_deal", models.BooleanField(default=True)),
                ("auto_advance", models.BooleanField(default=True)),
                ("frozen", models.BooleanField(default=False)),
                ("hide_names", models.BooleanField(default=False)),
                ("scene", models.CharField(default="", max_length=40)),
                ("hands", models.JSONField(default=dict)),
                ("solo", models.BooleanField(default=False)),
                ("rehearsal", models.BooleanField(default=False)),
                ("closed", models.BooleanField(default=False)),
                ("reached", models.DateTimeField(null=True)),
                ("address", models.CharField(default="", max_length=100)),
                ("keep_months", models.PositiveSmallIntegerField(default=12)),
                ("colleagues", models.ManyToManyField(related_name="shared_workshops", to=settings.AUTH_USER_MODEL)),
                (
                    "owner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="workshops",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="WhatIf",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("policy", models.CharField(max_length=40)),
                ("basis", models.CharField(max_length=64)),
                ("percent", models.PositiveSmallIntegerField(default=0)),
                ("updated", models.FloatField()),
                ("result", models.JSONField(null=True)),
                (
                    "workshop",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="what_ifs", to="classroom.workshop"
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="table",
            name="workshop",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="tables", to="classroom.workshop"
            ),
        ),
        migrations.AddField(
            model_name="student",
            name="workshop",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="students", to="classroom.workshop"
            ),
        ),
        migrations.CreateModel(
            name="Step",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveIntegerField()),
                ("key", models.CharField(max_length=64)),
                ("move", models.TextField()),
                ("state", models.TextField()),
                ("events", models.TextField()),
                ("origin", models.CharField(max_length=8)),
                ("time", models.FloatField(null=True)),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="steps",
                        to="classroom.match",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("match", "number"), name="step_number"),
                    models.UniqueConstraint(
                        condition=models.Q(("key", ""), _negated=True), fields=("match", "key"), name="step_key"
                    ),
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(fields=("table", "name"), name="seat_name"),
        ),
        migrations.AddConstraint(
            model_name="whatif",
            constraint=models.UniqueConstraint(fields=("workshop", "policy"), name="what_if_policy"),
        ),
        migrations.AddIndex(
            model_name="table",
            index=models.Index(condition=models.Q(("due__isnull", False)), fields=["due"], name="table_due"),
        ),
        migrations.AddConstraint(
            model_name="table",
            constraint=models.UniqueConstraint(fields=("workshop", "number"), name="table_number"),
        ),
    ]

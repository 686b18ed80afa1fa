"""Parses JSON Lines on a Spark cluster: spark-submit spark/job.py INPUT OUTPUT [FLAGS OF rhetor parse]"""

import os
import shlex
import sys

from pyspark import RDD, SparkContext

# Spark gives a task one core. A bad document is an error record, and must not fail the task, which would fail again.
FLAGS = ["--from", "jsonl", "--format", "json", "--offsets", "codepoints", "--jobs", "1", "--allow-errors"]


def parse(records: RDD, *flags: str, rhetor: tuple[str, ...] = ("rhetor",)) -> RDD:
    """One line of JSON for each record, in order."""
    command = shlex.join([*rhetor, "parse", *FLAGS, *flags])
    # Without checkCode, the records that a killed process had not reached would be dropped in silence.
    return records.pipe(command, env={"PATH": os.environ["PATH"]}, checkCode=True)


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    with SparkContext(appName="rhetor") as spark:
        parse(spark.textFile(sys.argv[1]), *sys.argv[3:]).saveAsTextFile(sys.argv[2])

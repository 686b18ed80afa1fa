"""Runs job.py on a local cluster of two executors, kills one task, and compares the output with one process's."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from job import FLAGS, parse
from pyspark import SparkConf, SparkContext, TaskContext

HERE = Path(__file__).resolve().parent
RHETOR = ("node", str(HERE.parent / "bin" / "rhetor.js"))
BAD_LINES = ["[", '{"id": "cut", "text": "It', '{"id": "no text"}', '{"id": "blank", "text": " "}']


def write_corpus(folder: Path) -> list[str]:
    """Two files of sample paragraphs, each with bad lines at its start and end, and a file with no record."""
    samples = sorted((HERE.parent / "corpora" / "samples").glob("*.txt"))
    texts = [text for sample in samples for text in sample.read_text("utf-8").split("\n\n")]
    texts.append("Caf\u00e9s \U0001f600 closed,\u2028so we left.")
    parts = []
    for part in "ab":
        records = [json.dumps({"id": f"{part}{i}", "text": text}, ensure_ascii=False) for i, text in enumerate(texts)]
        parts.append([*BAD_LINES, *records, *BAD_LINES])
    folder.mkdir()
    for number, lines in enumerate([*parts, [""]]):
        (folder / f"{number}.jsonl").write_text("\n".join(lines) + "\n", "utf-8")
    return [line for lines in parts for line in lines]


def run_cluster(folder: Path) -> list[tuple[int, str]]:
    """Returns the number and the executor of each attempt at a task."""
    os.environ.update(SPARK_LOCAL_IP="127.0.0.1", SPARK_LOCAL_HOSTNAME="127.0.0.1", PYSPARK_PYTHON=sys.executable)
    settings = {
        "spark.ui.enabled": "false",
        "spark.ui.showConsoleProgress": "false",
        "spark.driver.host": "127.0.0.1",
        "spark.scheduler.minRegisteredResourcesRatio": "1",
        "spark.scheduler.maxRegisteredResourcesWaitingTime": "300s",
    }
    log = folder / "attempts"

    def logged(lines: Iterator[str]) -> Iterator[str]:
        task = TaskContext.get()
        assert task
        with log.open("a") as file:
            # Each executor has a working folder of its own.
            print(task.attemptNumber(), os.getcwd(), file=file)
        return lines

    conf = SparkConf().setMaster("local-cluster[2,1,1024]").setAppName("rhetor").setAll(list(settings.items()))
    with SparkContext(conf=conf) as spark:
        # A list, since Hadoop does not sort the files of a local folder.
        files = ",".join(file.as_uri() for file in sorted((folder / "in").iterdir()))
        records = spark.textFile(files).mapPartitions(logged)
        flaky = (sys.executable, str(HERE / "kill_once.py"), str(folder / "killed"), *RHETOR)
        parse(records, rhetor=flaky).saveAsTextFile((folder / "out").as_uri())
    return [(int(number), executor) for number, executor in (line.split(" ", 1) for line in log.read_text().splitlines())]


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        lines = write_corpus(folder / "in")
        attempts = run_cluster(folder)
        output = b"".join(part.read_bytes() for part in sorted((folder / "out").glob("part-*")))
    alone = subprocess.run([*RHETOR, "parse", *FLAGS], input="\n".join(lines).encode(), capture_output=True, check=True)
    results = [json.loads(line) for line in output.splitlines()]
    checks = {
        "two executors ran tasks": len({executor for _, executor in attempts}) == 2,
        "the killed task, and no other, was tried again": [number for number, _ in attempts if number > 0] == [1],
        f"each of the {len(lines)} records has a line": len(results) == len(lines),
        "each bad record has an error in its place": ["error" in one for one in results]
        == [line in BAD_LINES for line in lines],
        "the output equals one process's, byte for byte": output == alone.stdout,
    }
    for claim, holds in checks.items():
        print("ok    " if holds else "FAILED", claim)
    sys.exit(not all(checks.values()))


if __name__ == "__main__":
    main()

"""Runs a command. The first run to claim the marker has it killed in mid-line: kill_once.py MARKER COMMAND..."""

import os
import subprocess
import sys

marker, *command = sys.argv[1:]
try:
    os.mkdir(marker)
except FileExistsError:
    os.execvp(command[0], command)

with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
    assert process.stdout
    sys.stdout.buffer.write(process.stdout.readline() + process.stdout.read(10))
    process.kill()
sys.exit(128 - process.returncode)

"""Runs fairmark's public checks on the checkout, and writes ./result.json for Classroom 50."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

GRADER = Path(__file__).resolve().parent / "fairmark"

# One committed by the student must not stand in for ours, should this run fail.
Path("result.json").unlink(missing_ok=True)

node, npm = shutil.which("node"), shutil.which("npm")
if node is None or npm is None:
    sys.exit('fairmark needs Node.js 20 or later. Add "node": "22" to the runtime of the assignment.')

needs_packages = json.loads((GRADER / "package.json").read_text())["dependencies"]
if needs_packages and not (GRADER / "node_modules").exists():
    subprocess.run([npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund"], cwd=GRADER, check=True)

sys.exit(subprocess.run([node, str(GRADER / "dist/classroom50.js")]).returncode)

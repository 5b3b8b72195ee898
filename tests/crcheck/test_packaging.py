import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import venv
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support.processes import ROOT


def run(*argv, cwd):
    done = subprocess.run(argv, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout.strip()


def pins(lock):
    return set(re.findall(r"^([\w.-]+)==(\S+)", (ROOT / lock).read_text(), re.MULTILINE))


@pytest.fixture
def installed(tmp_path):
    """A new environment with our wheel, built from only what the image's build can see."""
    source = tmp_path / "source"
    source.mkdir()
    for name in re.findall(r"^!(.+)", (ROOT / ".dockerignore").read_text(), re.MULTILINE):
        copy = shutil.copytree if (ROOT / name).is_dir() else shutil.copy
        copy(ROOT / name, source / name)
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=source)
    shutil.rmtree(source)

    home = tmp_path / "venv"
    venv.create(home, symlinks=True)
    python = home / "bin/python"
    [wheel] = tmp_path.glob("*.whl")
    pip = [sys.executable, "-m", "pip", "--python", python]
    run(*pip, "install", "--no-index", "--no-deps", wheel, cwd=tmp_path)
    # Borrows the dependencies. Python doesn't follow the .pth file in there to the checkout.
    [packages] = home.glob("lib/*/site-packages")
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    search_path = run(python, "-c", "import sys; print(*sys.path, sep='\\n')", cwd=tmp_path)
    assert ROOT not in map(Path, search_path.splitlines())
    return home


def test_a_wheel_installed_elsewhere_is_the_whole_product(installed, crcheck):
    crcheck.program = [installed / "bin/crcheck"]
    shutil.rmtree(crcheck.data_dir)
    del crcheck.env["CRCHECK_LANGUAGE"]
    site = crcheck.serve("--samples")

    for path in ("/", "/admin/login/"):
        status, html = site.request(path)
        assert status == 200
        assets = re.findall(r'"(/static/[^"]+)"', html)
        assert any(not asset.startswith("/static/admin/") for asset in assets)
        assert {site.request(asset)[0] for asset in assets} == {200}

    # Our own catalogue: Django has no word for this.
    assert "이번에만 표시합니다" in site.process.output

    # Citations come from the starter library.
    [editor] = crcheck.json("adduser", "mina", "--role", "editor")

    def citations():
        reports = site.request("/api/v1/reports/", token=editor["token"])[1]["results"]
        return [finding["citations"] for report in reports for finding in report["findings"]]

    assert all(site.process.wait_for(citations, "a sample with findings"))


def test_the_locks_agree_with_pyproject_and_with_each_other():
    """If this fails, run `make lock`."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    wanted = {
        "requirements-prod.lock": project["dependencies"],
        "requirements.lock": project["dependencies"] + project["optional-dependencies"]["dev"],
    }
    for lock, requirements in wanted.items():
        versions = dict(pins(lock))
        for requirement in map(Requirement, requirements):
            assert versions[canonicalize_name(requirement.name)] in requirement.specifier
        assert "://" not in (ROOT / lock).read_text()
    assert pins("requirements-prod.lock") <= pins("requirements.lock")
    assert "pytest" not in dict(pins("requirements-prod.lock"))

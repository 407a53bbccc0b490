"""run.py, with a stand-in for the Python that it sets up. .ci/check_windows.py runs the real set-up."""

import importlib.util
import os
import shutil
import signal
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from support.decks import ROOT

needs_signals = pytest.mark.skipif(os.name == "nt", reason="Ctrl-C is sent to a process group")

# After Ctrl-C it needs a second to save, which is four times as long as subprocess.call would give it.
SLOW_TO_STOP = """
import pathlib, sys, time
if "import pip" in sys.argv:
    sys.exit()
try:
    print("started", flush=True)
    time.sleep(30)
except KeyboardInterrupt:
    time.sleep(1)
    with open(pathlib.Path(__file__).with_name("saved"), "a") as file:
        print(*sys.argv[1:4], file=file)
    sys.exit(7)
"""


@pytest.fixture
def launcher():
    """A copy of run.py in the test's folder, so that it sets up nothing in the project's."""
    for name in ("run.py", "pyproject.toml"):
        shutil.copy(ROOT / name, name)
    shutil.copytree(ROOT / "cardkit/diagnostics", "cardkit/diagnostics")
    spec = importlib.util.spec_from_file_location("run", Path("run.py").absolute())
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def press_ctrl_c(launcher, settings, *arguments):
    """Gives the launcher's status, and what its children had saved by the time that it ended."""
    launcher.PYTHON.parent.mkdir(parents=True)
    launcher.PYTHON.write_text(f"#!{sys.executable}{SLOW_TO_STOP}", encoding="utf-8")
    launcher.PYTHON.chmod(0o755)
    command = [sys.executable, "-c", f"import run; {settings}; run.main()", *arguments]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, start_new_session=True
    ) as process:
        assert b"started\n" in iter(process.stdout.readline, b"")
        os.killpg(process.pid, signal.SIGINT)
        status = process.wait(timeout=20)
        return status, launcher.PYTHON.with_name("saved").read_text(encoding="utf-8").splitlines()


@needs_signals
@pytest.mark.parametrize("system", ["linux", "win32"])
def test_a_command_has_time_to_save_after_ctrl_c_and_gives_its_status(launcher, system):
    settings = f"run.SYSTEM = {system!r}; run.prepare = lambda extra: None"
    assert press_ctrl_c(launcher, settings, "play") == (7, ["-P -m cardkit"])


@needs_signals
def test_a_set_up_that_ctrl_c_cuts_short_is_waited_for_and_not_taken_for_done(launcher):
    status, saved = press_ctrl_c(launcher, "pass", "build")
    assert status != 0 and saved == ["-m pip install"]
    assert list(launcher.ENVIRONMENT.glob("installed-*")) == []


def test_cardkit_is_told_which_environment_it_may_add_fonts_to(launcher, monkeypatch):
    monkeypatch.setattr(os, "environ", {})
    monkeypatch.setattr(sys, "argv", ["run.py", "build"])
    launcher.prepare = launcher.hand_over = lambda _: None
    launcher.main()
    assert os.environ["CARDKIT_ENVIRONMENT"] == str(Path(".venv").resolve())


def test_an_environment_is_kept_though_the_code_page_lacks_a_letter_of_its_folder(launcher, monkeypatch):
    launcher.PYTHON = Path("Łódź", launcher.PYTHON.relative_to(launcher.ENVIRONMENT)).absolute()
    venv.create("Łódź", symlinks=os.name != "nt")
    assert not launcher.has_pip()
    pip = next(Path("Łódź").glob("**/site-packages")) / "pip"
    pip.mkdir()
    (pip / "__init__.py").touch()
    (pip / "__main__.py").write_text("print('pip from', __file__)", encoding="utf-8")
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    assert launcher.has_pip()


def failed_set_up(launcher, monkeypatch, error):
    def create(*arguments, **options):
        raise error

    monkeypatch.setattr(venv, "create", create)
    with pytest.raises(SystemExit) as ended:
        launcher.prepare("")
    return str(ended.value)


@pytest.mark.parametrize(
    ("system", "is_debian", "advice"),
    [
        ("win32", False, "python.org"),
        ("darwin", False, "python.org"),
        ("linux", True, "apt install python3-venv"),
        ("linux", False, "your system's packages"),
    ],
)
def test_a_python_without_pip_gets_its_own_systems_advice(launcher, monkeypatch, system, is_debian, advice):
    launcher.SYSTEM, launcher.DEBIAN_MARK = system, Path("debian_version")
    if is_debian:
        launcher.DEBIAN_MARK.touch()
    message = failed_set_up(launcher, monkeypatch, subprocess.CalledProcessError(1, "ensurepip"))
    assert advice in message
    assert ("apt " in message) == is_debian


@pytest.mark.parametrize("system", ["win32", "darwin", "linux"])
def test_a_folder_that_cannot_be_written_is_not_blamed_on_python(launcher, monkeypatch, system):
    launcher.SYSTEM = system
    message = failed_set_up(launcher, monkeypatch, PermissionError("Access is denied"))
    assert "a disk that you can write to" in message and "nstall" not in message.splitlines()[-1]
    assert ("close any other window" in message) == (system == "win32")


@pytest.mark.parametrize(
    ("system", "has_py", "path", "typed"),
    [
        ("win32", True, r".\run.py", r"py .\run.py"),
        ("win32", False, "run.py", "python run.py"),
        ("win32", True, r"C:\R&D\run.py", r'py "C:\R&D\run.py"'),
        ("darwin", True, "my cards/run.py", "python3 'my cards/run.py'"),
    ],
)
def test_hints_name_the_launcher_as_this_system_starts_it(launcher, monkeypatch, system, has_py, path, typed):
    launcher.SYSTEM = system
    monkeypatch.setattr(sys, "argv", [path])
    monkeypatch.setattr(shutil, "which", lambda name: name if has_py else None)
    assert launcher.as_typed() == typed


@pytest.mark.parametrize("setting", ["CARDKIT_LANG=es", "LANG=es_MX.UTF-8"])
def test_advice_is_in_the_users_language_before_anything_is_installed(launcher, monkeypatch, setting):
    for name in ("CARDKIT_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv(*setting.split("="))
    launcher.SYSTEM = "win32"
    message = failed_set_up(launcher, monkeypatch, PermissionError("Acceso denegado"))
    assert message.startswith("No se puede crear ")
    assert message.endswith(
        "cierra cualquier otra ventana en la que esté abierto cardkit y vuelve a intentarlo."
    )
    assert launcher.install_advice().endswith("a una ruta corta, como C:\\cardkit.")


def test_a_language_that_has_no_catalogue_gets_english(launcher, monkeypatch):
    monkeypatch.setenv("CARDKIT_LANG", "tlh")
    assert launcher.install_advice().startswith("The libraries could not be installed.")


def test_messages_runs_the_tool_in_the_environment(launcher, monkeypatch):
    def hand_over(command):
        sys.exit(command[1:])

    launcher.prepare = lambda extra: None
    launcher.hand_over = hand_over
    monkeypatch.setattr(sys, "argv", ["run.py", "messages", "fr"])
    with pytest.raises(SystemExit) as ended:
        launcher.main()
    assert ended.value.code == ["-m", "tools.messages", "fr"]

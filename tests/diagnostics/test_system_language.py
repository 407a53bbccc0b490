import ctypes
import plistlib
from types import SimpleNamespace

import pytest

from cardkit.diagnostics import system_language
from cardkit.diagnostics.system_language import users_language

AVAILABLE = ("en", "es", "pt_BR")


@pytest.fixture(autouse=True)
def no_settings(monkeypatch):
    for name in ("CARDKIT_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    pretend_to_be("linux", monkeypatch)
    yield
    system_language._desktop_locales.cache_clear()


def pretend_to_be(platform, monkeypatch):
    monkeypatch.setattr(system_language, "sys", SimpleNamespace(platform=platform))
    system_language._desktop_locales.cache_clear()


@pytest.mark.parametrize(
    ("settings", "language"),
    [
        ("", "en"),
        ("LANG=es_ES.UTF-8", "es"),
        ("LANG=es_ES@euro", "es"),
        ("LANG=es_MX.UTF-8", "es"),
        ("LANG=pt_BR.UTF-8", "pt_BR"),
        ("LANG=fi_FI.UTF-8", "en"),
        ("LANG=C.UTF-8", "en"),
        ("LANG=en_GB.UTF-8 LC_MESSAGES=es_ES.UTF-8", "es"),
        ("LC_MESSAGES=es_ES.UTF-8 LC_ALL=en_GB.UTF-8", "en"),
        ("LANG=ca_ES.UTF-8 LANGUAGE=ca:es:en", "es"),
        ("LANG=es_ES.UTF-8 LANGUAGE=en:es", "en"),
        ("LC_ALL=C LANGUAGE=es", "en"),
        ("LANG=es_ES.UTF-8 CARDKIT_LANG=en", "en"),
        ("LC_ALL=C CARDKIT_LANG=ES", "es"),
        ("CARDKIT_LANG=pt-br", "pt_BR"),
        ("LANG=es_ES.UTF-8 CARDKIT_LANG=", "es"),
        ("CARDKIT_LANG=../es", "en"),
    ],
)
def test_the_environment_chooses_the_language(monkeypatch, settings, language):
    for setting in settings.split():
        monkeypatch.setenv(*setting.split("="))
    assert users_language(AVAILABLE) == language


@pytest.mark.parametrize(
    ("language_id", "language"),
    [(0x0C0A, "es"), (0x080A, "es"), (0x0809, "en"), (0x0416, "pt_BR"), (0, "en")],
)
def test_windows_gives_the_language_of_its_menus(monkeypatch, language_id, language):
    kernel32 = SimpleNamespace(GetUserDefaultUILanguage=lambda: language_id)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel32), raising=False)
    pretend_to_be("win32", monkeypatch)
    assert users_language(AVAILABLE) == language


@pytest.mark.parametrize(
    ("preferences", "language"),
    [
        (plistlib.dumps({"AppleLanguages": ["ca-ES", "es-ES", "en"]}, fmt=plistlib.FMT_BINARY), "es"),
        (plistlib.dumps({"AppleLanguages": ["en-ES", "es-ES"]}, fmt=plistlib.FMT_BINARY), "en"),
        (b"damaged", "en"),
    ],
)
def test_macos_gives_its_list_of_preferred_languages(monkeypatch, tmp_path, preferences, language):
    file = tmp_path / "Library/Preferences/.GlobalPreferences.plist"
    file.parent.mkdir(parents=True)
    file.write_bytes(preferences)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    pretend_to_be("darwin", monkeypatch)
    assert users_language(AVAILABLE) == language

"""Settings, from the environment or a `.env` file in the working folder."""

from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot import envfile
from bot.trouble import Trouble
from core.basics.faults import explain


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=envfile.FILE, env_file_encoding=envfile.ENCODING, env_ignore_empty=True, extra="ignore"
    )

    discord_token: SecretStr = SecretStr("")
    database_url: SecretStr = SecretStr("sqlite:///tablekeeper.db")  # it may hold a password
    shard_count: int | None = Field(None, ge=1)
    shard_ids: Annotated[list[int] | None, NoDecode] = None
    servers: Annotated[Literal["mine", "any"] | list[int], NoDecode] = "mine"
    backup_folder: Path | None = None
    backup_count: int = Field(7, ge=0, le=3650)
    https_proxy: SecretStr = SecretStr("")
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"
    discord_api_base: str | None = None
    discord_gateway_url: str | None = None

    @field_validator("*", mode="before")
    @classmethod
    def _as_meant(cls, value: Any) -> Any:
        return bare(value) if isinstance(value, str) else value

    @field_validator("database_url", "backup_folder", mode="before")
    @classmethod
    def _no_escapes(cls, value: Any) -> Any:
        if isinstance(value, str) and min(bare(value), default=" ") < " ":  # in double quotes, C:\new has a line break
            raise ValueError("write its path with forward slashes, as in C:/games")
        return value

    @field_validator("log_level", mode="before")
    @classmethod
    def _any_case(cls, value: str) -> str:
        return value.upper()

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _comma_separated(cls, value: Any) -> Any:
        return bare(value).replace(",", " ").split() if isinstance(value, str) else value

    @field_validator("servers", mode="before")
    @classmethod
    def _a_word_or_ids(cls, value: Any) -> Any:
        words = bare(value).lower().replace(",", " ").split()
        if words in (["mine"], ["any"]):
            return words[0]
        if not words or not all(word.isascii() and word.isdigit() for word in words):
            raise ValueError("write mine, any, or the servers' ids with commas between them")
        return words

    @model_validator(mode="after")
    def _shards_agree(self) -> Self:
        if self.shard_ids and not all(0 <= shard < (self.shard_count or 0) for shard in self.shard_ids):
            raise ValueError("SHARD_IDS needs SHARD_COUNT, and each id must be from 0 to one less than it")
        if self.shard_ids and len(set(self.shard_ids)) < len(self.shard_ids):
            raise ValueError("SHARD_IDS names a shard twice")
        return self


def read_settings() -> Settings:
    envfile.lines()
    try:
        return Settings()
    except ValidationError as error:
        raise Trouble(f"A setting is wrong. {explain(error)}.\nCheck your .env file against .env.example.") from None


def misspelled() -> list[str]:
    """Settings that a name in `.env` nearly matches. The name itself isn't given: it may be a stray token."""
    known = [name.upper() for name in Settings.model_fields]
    written = {line.key.upper() for line in envfile.lines() if line.key}
    return [near for name in sorted(written - set(known)) for near in get_close_matches(name, known, 1, 0.8)]


def bare(value: str) -> str:
    """Values get pasted with spaces and quotes around them."""
    return value.strip().strip("\"'“”‘’").strip()

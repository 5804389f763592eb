"""Settings, from the environment or a `.env` file in the working folder."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot.trouble import Trouble
from core.refusal import explain


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env", env_file_encoding="utf-8-sig", env_ignore_empty=True, extra="ignore"
    )

    discord_token: SecretStr = SecretStr("")
    database_url: SecretStr = SecretStr("sqlite:///tablekeeper.db")  # it may hold a password
    shard_count: int | None = Field(None, ge=1)
    shard_ids: Annotated[list[int] | None, NoDecode] = None
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"
    discord_api_base: str | None = None
    discord_gateway_url: str | None = None

    @field_validator("*", mode="before")
    @classmethod
    def _as_meant(cls, value: Any) -> Any:
        """Values get pasted with spaces and quotes around them."""
        return value.strip().strip("\"'“”‘’").strip() if isinstance(value, str) else value

    @field_validator("log_level", mode="before")
    @classmethod
    def _any_case(cls, value: str) -> str:
        return value.upper()

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _comma_separated(cls, value: Any) -> Any:
        return value.strip("\"' ").replace(",", " ").split() if isinstance(value, str) else value

    @model_validator(mode="after")
    def _shards_agree(self) -> Self:
        if self.shard_ids and not all(0 <= shard < (self.shard_count or 0) for shard in self.shard_ids):
            raise ValueError("SHARD_IDS needs SHARD_COUNT, and each id must be from 0 to one less than it")
        if self.shard_ids and len(set(self.shard_ids)) < len(self.shard_ids):
            raise ValueError("SHARD_IDS names a shard twice")
        return self


def read_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        raise Trouble(f"A setting is wrong. {explain(error)}.\nCheck your .env file against .env.example.") from None
    except UnicodeDecodeError:
        raise Trouble("The .env file isn't UTF-8 text. Save it again with the encoding set to UTF-8.") from None

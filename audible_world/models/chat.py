"""Chat models: one that runs here through transformers, or one on an OpenAI-compatible server."""

import base64
import copy
import io
import itertools
import os
import time
from collections.abc import Sequence
from typing import Any
from urllib.parse import urlsplit

import PIL.Image

from audible_world.models.devices import ModelError
from audible_world.models.loading import loaded, network_and_processor
from audible_world.models.settings import REMOTE, ModelSpec
from audible_world.world.units import Array

Message = dict[str, Any]
"""A `role` and its `content`."""
_MAX_LOCAL_TOKENS = 2000
_RATE_LIMIT_WAITS_S = (2, 10, 30)
"""The waits after each refusal for too many requests, where the server does not say how long to wait."""
_MAX_WAIT_S = 60


def reply(model: ModelSpec, messages: Sequence[Message], seed: int = 0, max_tokens: int | None = None) -> str:
    """Return the model's next message. With `max_tokens` it is greedy; without, a server uses its own settings."""
    if model.is_remote:
        return _remote_reply(model, messages, seed, max_tokens)
    with loaded(model, network_and_processor("AutoModelForCausalLM", "AutoTokenizer")) as (network, tokenizer):
        if not tokenizer.chat_template:
            raise ModelError(f"{model.role}: {model.name} is not a chat model; {model.replacing}")
        tokens = _tokens(tokenizer, messages).to(network.device)
        generated = network.generate(
            tokens,
            attention_mask=tokens.new_ones(tokens.shape),
            cache=_shared_cache(network, tokenizer, messages, tokens),
            max_new_tokens=max_tokens or _MAX_LOCAL_TOKENS,
            do_sample=False,
        )
        return tokenizer.decode(generated[0, tokens.shape[1] :], skip_special_tokens=True)


def picture_message(picture: Array, text: str) -> Message:
    """Return the message that shows a server a uint8 RGB picture. Only its pixels are sent."""
    file = io.BytesIO()
    PIL.Image.fromarray(picture).save(file, "JPEG", quality=90)
    image = {"url": f"data:image/jpeg;base64,{base64.b64encode(file.getvalue()).decode()}"}
    return {"role": "user", "content": [{"type": "image_url", "image_url": image}, {"type": "text", "text": text}]}


def without_control_tokens(text: str, tokenizer: Any) -> str:
    """Return text without a model's control tokens, which a user's prompt might spell out."""
    for token in tokenizer.get_added_vocab():
        text = text.replace(token, " ") if token.strip() else text
    return text


def _tokens(tokenizer: Any, messages: Sequence[Message]) -> Any:
    plain = [message | {"content": without_control_tokens(message["content"], tokenizer)} for message in messages]
    options = {"add_generation_prompt": True, "enable_thinking": False, "return_dict": True, "return_tensors": "pt"}
    return tokenizer.apply_chat_template(plain, **options)["input_ids"]


def _shared_cache(network: Any, tokenizer: Any, messages: Sequence[Message], tokens: Any) -> Any:
    """Return the key-value cache of all but the last message. A network that stays loaded computes it once."""
    blank = _tokens(tokenizer, [*messages[:-1], {"role": "user", "content": ""}])[0].tolist()
    pairs = zip(blank, tokens[0, :-1].tolist(), strict=False)
    shared = [token for token, _ in itertools.takewhile(lambda pair: pair[0] == pair[1], pairs)]
    if getattr(network, "shared_tokens", None) != shared:
        network.shared_cache = network(tokens[:, : len(shared)], use_cache=True, logits_to_keep=1).past_key_values
        network.shared_tokens = shared
    return copy.deepcopy(network.shared_cache)


def endpoint_of(model: ModelSpec) -> str:
    """Return the server's address. There is no default one, so that nothing is sent to a server that was not named."""
    endpoint = model.options["endpoint"] or os.environ.get("OPENAI_BASE_URL", "")
    try:
        parts = urlsplit(endpoint)
        is_usable = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        is_usable = False
    if not is_usable:
        raise ModelError(
            f"{model.role}: {model.name} needs its server's address, such as http://localhost:8080/v1; "
            "give --endpoint URL, or set OPENAI_BASE_URL"
        )
    return endpoint


def _remote_reply(model: ModelSpec, messages: Sequence[Message], seed: int, max_tokens: int | None) -> str:
    import openai

    endpoint, key = endpoint_of(model), os.environ.get("OPENAI_API_KEY", "").strip()
    if not (key.isascii() and key.isprintable()):
        raise ModelError(f"{model.role}: OPENAI_API_KEY holds characters that no key has; set it again")
    server = f"{model.role}: the server at {urlsplit(endpoint).netloc.rpartition('@')[2]}"
    timeout_s = model.options["timeout_s"]
    settings: dict[str, Any] = {"model": model.name.removeprefix(REMOTE), "messages": messages, "seed": seed % 2**31}
    # Reasoning models refuse both of these.
    settings |= {} if max_tokens is None else {"max_tokens": max_tokens, "temperature": 0}

    def hidden(text: object) -> str:
        """Redact the API key, which a server may echo. For the same reason the library's errors are not chained."""
        return str(text).replace(key, "[the key]") if key else str(text)

    try:
        with openai.OpenAI(base_url=endpoint, api_key=key or "none", timeout=timeout_s, max_retries=0) as client:
            choice = _completion(client, settings).choices[0]
            text, refusal = choice.message.content, choice.message.refusal
    except openai.APITimeoutError:
        problem = f"gave no answer in {timeout_s:g} s; allow more with --model {model.role}.timeout_s=SECONDS"
    except openai.APIConnectionError:
        problem = "cannot be reached; start it, or correct the address"
    except (openai.AuthenticationError, openai.PermissionDeniedError) as error:
        problem = f"{'refuses the key' if key else 'needs a key'} (HTTP {error.status_code}); set OPENAI_API_KEY"
    except openai.APIStatusError as error:
        said = " ".join(hidden(error.message).split())[:300]
        has_picture = any(isinstance(message["content"], list) for message in messages)
        problem = f"failed (HTTP {error.status_code}: {said!r}); {_remedy(error.status_code, has_picture)}"
    except (openai.OpenAIError, ValueError, AttributeError, TypeError, IndexError):
        problem = "did not answer as an OpenAI-compatible one does; its address usually ends in /v1"
    else:
        if isinstance(text, str) and text.strip():
            return hidden(text)
        problem = f"refused ({hidden(refusal)[:300]!r})" if refusal else "gave an empty answer"
        problem += "; reword the prompt, or choose another model"
        if choice.finish_reason == "length":
            problem = "ran out of tokens before it answered; raise its limit, or choose a model that reasons less"
    raise ModelError(f"{server} {problem}")


def _completion(client: Any, settings: dict[str, Any]) -> Any:
    """Ask, and wait out a rate limit. The client's own retries would also repeat a request that has timed out."""
    import openai

    for wait_s in _RATE_LIMIT_WAITS_S:
        try:
            return client.chat.completions.create(**settings)
        except openai.RateLimitError as error:
            told = error.response.headers.get("retry-after", "")
            told_s = float(told) if told.isdecimal() else wait_s
            if error.code == "insufficient_quota" or told_s > _MAX_WAIT_S:
                raise
            time.sleep(told_s)
    return client.chat.completions.create(**settings)


def _remedy(status: int, has_picture: bool) -> str:
    if status == 429:
        return "its rate limit or your quota is used up, so try again later"
    pictures = ", and that the model takes pictures" if has_picture and status != 404 else ""
    return f"check the model's name and the address{pictures}, or try again"

"""The stand-in's connections, key, entities and name in mDNS."""

from __future__ import annotations

import asyncio
import base64
import hashlib
import socket
from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import Any, Self

from aioesphomeapi.core import ZERO_NOISE_PSK
from cryptography.exceptions import InvalidTag

from lamplighter.background import begun
from lamplighter.esphome.discovery import SERVICE
from lamplighter.esphome.event_loop import event_loop
from lamplighter.esphome.simulator.voice import PLAYER_RATE, SimulatedVoice, messages
from lamplighter.esphome.simulator.wire import Wire
from lamplighter.voice.pcm import Samples

HOST = "127.0.0.1"
FEATURES = 61
WAKE_WORD = "Okay Nabu"
PLAYER, MUTE, CHIME = 101, 102, 103
NEW_KEY_SECONDS = 0.1
IDLE = 1  # a media player's state


class SimulatedSatellite:
    """Serves while it is entered. It is ESPHome's firmware, or with `linux` it is linux-voice-assistant.

    The firmware starts with no key, unless it is given one. `plain_until_keyed` is False from ESPHome 2027.2.
    """

    def __init__(
        self,
        name: str,
        *,
        linux: bool = False,
        key: str | None = None,
        plain_until_keyed: bool = True,
        features: int = FEATURES,
    ) -> None:
        self.name, self.key, self.port = name, key, 0
        self.mac = "02" + hashlib.sha256(name.encode()).hexdigest()[:10]
        self.volume, self.muted = 0.6, False
        self.is_frozen = False  # its sockets stay open, and it answers nothing
        self.voice = SimulatedVoice(self._send_to_subscriber, linux=linux)
        self._linux, self._plain_until_keyed, self._features = linux, plain_until_keyed, features
        self._wires: list[Wire] = []
        self._subscriber: Wire | None = None
        self._stack = ExitStack()

    def __enter__(self) -> Self:
        self._loop = self._stack.enter_context(event_loop("simulated-satellite"))
        self.plug_in()
        self._stack.callback(self.unplug)
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    @property
    def address(self) -> str:
        return f"{HOST}:{self.port}"

    @property
    def has_subscriber(self) -> bool:
        return self._subscriber is not None

    def hear(self, speech: Samples, head_start: float = 0) -> None:
        """It has spotted the wake word, and this follows. The first `head_start` seconds are sent at once."""
        if self._subscriber and not self.muted:
            self._do(lambda: self.voice.wake(WAKE_WORD, speech, head_start))

    def press_button(self) -> None:
        self._do(self.voice.abort)

    def plug_in(self) -> None:
        """At the port that it had."""
        starting = asyncio.start_server(self._serve, HOST, self.port)
        self._server = asyncio.run_coroutine_threadsafe(starting, self._loop).result()
        self.port = self._server.sockets[0].getsockname()[1]

    def unplug(self) -> None:
        self._do(self._server.close)
        self._do(self._hang_up)

    def advertise(self) -> None:
        """On loopback alone."""
        from zeroconf import IPVersion, ServiceInfo, Zeroconf

        facts = {"mac": self.mac, "friendly_name": self.name.title()} | (
            {"api_encryption": "Noise"} if self.key else {}
        )
        place = {"port": self.port, "addresses": [socket.inet_aton(HOST)], "server": f"{self.name}.local."}
        # On a new thread, or it would adopt the caller's event loop.
        zeroconf = self._stack.enter_context(begun(lambda: Zeroconf([HOST], ip_version=IPVersion.V4Only)).result())
        service = ServiceInfo(SERVICE, f"{self.name}.{SERVICE}", properties=facts, **place)  # type: ignore[arg-type]
        zeroconf.register_service(service, cooperating_responders=True)

    def _do(self, job: Callable[[], None]) -> None:
        async def run() -> None:
            job()

        asyncio.run_coroutine_threadsafe(run(), self._loop).result()

    def _hang_up(self) -> None:
        for wire in self._wires:
            wire.close()

    def _send_to_subscriber(self, message: Any) -> None:
        if self._subscriber and not self.is_frozen:
            self._subscriber.send(message)

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._wires.append(wire := Wire(reader, writer))
        if self._linux:  # it wakes whoever connected last, subscribed or not
            self._subscriber = wire
        with suppress(EOFError, OSError, InvalidTag, asyncio.CancelledError):
            await self._admit(wire)
            while True:
                message = await wire.receive()
                for answer in () if self.is_frozen else self._answers(type(message).__name__, message, wire):
                    wire.send(answer)
        self._wires.remove(wire)
        self._unsubscribe(wire)
        wire.close()

    async def _admit(self, wire: Wire) -> None:
        wants_noise = await wire.wants_noise()
        if wants_noise and self._linux:
            await wire.ignore()
        elif wants_noise:
            await wire.shake_hands(self.key or ZERO_NOISE_PSK, self.name, self.mac)
        elif self.key or not self._plain_until_keyed:
            wire.refuse("Bad indicator byte")

    def _unsubscribe(self, wire: Wire) -> None:
        if self._subscriber is wire:
            self._subscriber = None
            self.voice.reset()

    def _answers(self, kind: str, message: Any, wire: Wire) -> list[Any]:
        voice = self.voice
        for_the_subscriber = {
            "VoiceAssistantResponse": voice.on_response,
            "VoiceAssistantEventResponse": voice.on_event,
            "VoiceAssistantAnnounceRequest": voice.on_announcement,
            "VoiceAssistantTimerEventResponse": voice.on_timer,
        }
        match kind:
            case "HelloRequest":
                return [
                    messages.HelloResponse(
                        api_version_major=1, api_version_minor=10 if self._linux else 19, name=self.name
                    )
                ]
            case "PingRequest" | "DisconnectRequest":
                return [getattr(messages, kind.replace("Request", "Response"))()]
            case "DeviceInfoRequest":
                return [self._device_info()]
            case "DeviceCapabilitiesRequest":
                return [messages.DeviceCapabilitiesResponse(voice_assistant={"feature_flags": self._features})]
            case "ListEntitiesRequest":
                return self._entities()
            case "SubscribeStatesRequest":
                wire.wants_states = True
                return self._states()
            case "SwitchCommandRequest" | "MediaPlayerCommandRequest":
                self._obey(message)
            case "NoiseEncryptionSetKeyRequest" if not self._linux:
                return [messages.NoiseEncryptionSetKeyResponse(success=self._set_key(message.key, wire))]
            case "SubscribeVoiceAssistantRequest" if message.subscribe:
                self._subscriber = self._subscriber or wire  # a second is ignored, and not told
            case "SubscribeVoiceAssistantRequest":
                self._unsubscribe(wire)
            case "VoiceAssistantConfigurationRequest":
                return [self._wake_words(wire)]
            case _ if kind in for_the_subscriber and (wire is self._subscriber or self._linux):
                for_the_subscriber[kind](message)
        return []

    def _device_info(self) -> Any:
        return messages.DeviceInfoResponse(
            name=self.name,
            friendly_name=self.name.title(),
            mac_address=bytes.fromhex(self.mac).hex(":").upper(),
            model="Simulated satellite",
            esphome_version="2026.10.0",
            voice_assistant_feature_flags=self._features,
            api_encryption_supported=not self._linux,
            api_encryption_provisionable=not (self._linux or self.key),
        )

    def _entities(self) -> list[Any]:
        flac = {"format": "flac", "sample_rate": PLAYER_RATE, "sample_bytes": 2}
        formats = [] if self._linux else [flac | {"num_channels": 2}, flac | {"num_channels": 1, "purpose": 1}]
        return [
            messages.ListEntitiesSwitchResponse(key=CHIME, object_id="wake_sound", name="Wake sound"),
            messages.ListEntitiesSwitchResponse(key=MUTE, object_id="mute", name="Mute"),
            messages.ListEntitiesMediaPlayerResponse(
                key=PLAYER,
                object_id="media_player",
                name="Media Player",
                supported_formats=formats,
                feature_flags=0x12120C,
            ),
            messages.ListEntitiesDoneResponse(),
        ]

    def _states(self) -> list[Any]:
        return [
            messages.SwitchStateResponse(key=MUTE, state=self.muted),
            messages.SwitchStateResponse(key=CHIME, state=True),
            messages.MediaPlayerStateResponse(key=PLAYER, state=IDLE, volume=self.volume),
        ]

    def _obey(self, command: Any) -> None:
        if command.key == MUTE:
            self.muted = command.state
        elif command.key == PLAYER and command.has_volume:
            self.volume = command.volume
        for wire in (wire for wire in self._wires if wire.wants_states):
            for state in self._states():
                wire.send(state)

    def _wake_words(self, wire: Wire) -> Any:
        if wire is not self._subscriber and not self._linux:
            return messages.VoiceAssistantConfigurationResponse()
        word = {"id": "okay_nabu", "wake_word": WAKE_WORD, "trained_languages": ["en"]}
        return messages.VoiceAssistantConfigurationResponse(
            available_wake_words=[word], active_wake_words=[word["id"]], max_active_wake_words=1
        )

    def _set_key(self, key: bytes, wire: Wire) -> bool:
        """An empty one clears it. Either way, everyone is cut off a moment later."""
        raw = base64.b64decode(key)
        if key and (len(raw) != 32 or not any(raw)):
            return False
        if not wire.is_encrypted:
            self.voice.faults.append("The key was sent in plain text.")

        def apply() -> None:
            self.key = key.decode() or None
            self._hang_up()

        self._loop.call_later(NEW_KEY_SECONDS, apply)
        return True

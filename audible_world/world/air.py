"""`Air`: temperature and humidity, the speed of sound, and atmospheric absorption (ISO 9613-1)."""

import functools
import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from audible_world.support.errors import number
from audible_world.world.units import BANDS_HZ, Array

_ZERO_CELSIUS_K = 273.15
_REFERENCE_K = 293.15
_TRIPLE_POINT_K = 273.16


@dataclass(frozen=True)
class Air:
    """Still air at sea-level pressure. It sets the speed of sound, and absorbs treble by ISO 9613-1.

    Args:
        temperature_c: Degrees Celsius, from −70 to 70.
        humidity_percent: Relative humidity, from 0 to 100.

    Example:
        >>> round(Air(temperature_c=0).speed_of_sound)
        331
    """

    temperature_c: float = 20.0
    humidity_percent: float = 50.0

    def __post_init__(self) -> None:
        object.__setattr__(self, "temperature_c", number("temperature_c", self.temperature_c, -70, 70))
        object.__setattr__(self, "humidity_percent", number("humidity_percent", self.humidity_percent, 0, 100))

    @property
    def speed_of_sound(self) -> float:
        """In metres a second."""
        return 343.2 * math.sqrt((self.temperature_c + _ZERO_CELSIUS_K) / _REFERENCE_K)

    def absorption_db_per_m(self, frequency_hz: Any) -> Array:
        """Return the attenuation of pure tones by ISO 9613-1, which holds to 10% from −20 to 50 °C."""
        kelvin = self.temperature_c + _ZERO_CELSIUS_K
        relative_temperature = kelvin / _REFERENCE_K
        vapour = self.humidity_percent * 10 ** (4.6151 - 6.8346 * (_TRIPLE_POINT_K / kelvin) ** 1.261)
        oxygen_hz = 24 + 4.04e4 * vapour * (0.02 + vapour) / (0.391 + vapour)
        nitrogen_hz = relative_temperature**-0.5 * (
            9 + 280 * vapour * math.exp(-4.17 * (relative_temperature ** (-1 / 3) - 1))
        )
        squared = np.asarray(frequency_hz, float) ** 2
        oxygen = 0.01275 * math.exp(-2239.1 / kelvin) / (oxygen_hz + squared / oxygen_hz)
        nitrogen = 0.1068 * math.exp(-3352.0 / kelvin) / (nitrogen_hz + squared / nitrogen_hz)
        return (
            8.686 * squared * (1.84e-11 * relative_temperature**0.5 + relative_temperature**-2.5 * (oxygen + nitrogen))
        )


@functools.lru_cache(maxsize=4)
def energy_loss_per_m(air: Air) -> Array:
    """Return each octave band's m, where energy falls as exp(−m × metres)."""
    return air.absorption_db_per_m(BANDS_HZ) * math.log(10) / 10

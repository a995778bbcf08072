"""Names the paints that all the miniatures share."""

from typing import NamedTuple


class Paint(NamedTuple):
    srgb: int
    material: str = "body"

    def linear(self):
        channels = [(self.srgb >> shift & 255) / 255 for shift in (16, 8, 0)]
        return [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]


CLOTH = Paint(0xFFFFFF, "cloth")
CLOTH_SHADE = Paint(0xCACACA, "cloth")

SKIN = Paint(0xF2BE96)
SKIN_TAN = Paint(0xD99C6C)
SKIN_DARK = Paint(0xA86E4A)
BLUSH = Paint(0xE69478)
GINGER = Paint(0xC8652A)
BLOND = Paint(0xEBC566)
INK = Paint(0x221B26)
IVORY = Paint(0xF6EEDA)
LINEN = Paint(0xDCCBA2)

STEEL = Paint(0xCBD3DC)
PEWTER = Paint(0xA2ADBC)
IRON = Paint(0x7C8594)
GOLD = Paint(0xEDB93F)
WOOD = Paint(0xA9743F)
LEATHER = Paint(0x80512F)
UMBER = Paint(0x4E3628)

GOBLIN = Paint(0xA8D23E)
GOBLIN_DARK = Paint(0x6A9C32)
SCALES = Paint(0x3E8A55)
SCALES_DARK = Paint(0x2A6346)
OGRE = Paint(0xC4A468)
OGRE_DARK = Paint(0xA5834E)
PLUM = Paint(0x7D5290)
CHITIN = Paint(0x54465F)
NIGHT = Paint(0x3D3A52)
BASALT = Paint(0x574446)
CINDER = Paint(0x32282C)
EMBER = Paint(0xFF9420)
MAW = Paint(0x6B2228)
AMBER = Paint(0xFFDE4D)
FLAME = Paint(0xFFF3B8)
ARCANE = Paint(0x9FF4F0)

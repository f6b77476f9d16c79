"""The typefaces in which boards are drawn. They are unpacked from Debian's packages under target/, and not installed."""

import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "target/picture-fonts"

FOR_TRAINING = """
    3270 adf-gillius adf-universalis agave allerta anonymous-pro b612 bebas-neue cabin cherrybomb clear-sans cmu
    comfortaa comic-neue courier-prime crosextra-caladea crosextra-carlito dejavu-core dosis dotgothic16
    ebgaramond engadget eurofurence firacode gemunu-libre go hack humor-sans inconsolata inter
    jetbrains-mono jura kaushanscript lato league-spartan lemonada liberation2 linuxlibertine lobster manrope millimetre
    mononoki national-park noto-mono open-sans oxygen paratype play quicksand roboto-slab roboto-unhinted
    tuffy ubuntu-title urw-base35 vollkorn yanone-kaffeesatz
""".split()
# Training never meets these, so that the check says something about other programs' typefaces.
FOR_CHECKING = """
    adf-ikarius adf-verana arapey averia-sans-gwf cantarell fantasque-sans hermit karla league-mono monoid opendin
    quattrocento routed-gothic sawarabi-gothic sil-andika sil-charis smc-manjari sora tlwg-umpush-otf yrsa-rasa
""".split()

# These hold symbols, ornaments or hairlines, in which nobody writes a tile.
UNFIT = re.compile(r"D050000L|Symbols|Initials|Libertine_I|Biolinum_K|Hairline|Thin|Outline")

Family = list[Path]


def families(packages: list[str]) -> list[Family]:
    """The font files of each package."""
    FOLDER.mkdir(parents=True, exist_ok=True)
    for package in packages:
        if not (FOLDER / package).exists():
            subprocess.run(["apt-get", "download", "-qq", f"fonts-{package}"], cwd=FOLDER, check=True)
            archive = next(FOLDER.glob(f"fonts-{package}_*.deb"))
            subprocess.run(["dpkg-deb", "--extract", archive, FOLDER / package], check=True)
            archive.unlink()
    return [
        sorted(file for file in (FOLDER / package).rglob("*.[ot]tf") if file.exists() and not UNFIT.search(file.name))
        for package in packages
    ]

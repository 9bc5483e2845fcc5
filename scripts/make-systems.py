"""Writes src/geo/crs/tables.ts from PROJ's database: python3 scripts/make-systems.py

It needs pyproj. Point PROJ_DATA at a folder that holds proj.db alone, so that the shifts are those that
PROJ uses when it has no grid files.
"""
import math
import re
import sqlite3
import warnings
from collections import defaultdict

from pyproj import CRS, datadir
from pyproj.crs import CoordinateOperation
from pyproj.exceptions import ProjError
from pyproj.transformer import TransformerGroup

warnings.simplefilter("ignore")
query = sqlite3.connect(f"{datadir.get_data_dir()}/proj.db").execute
AUTHORITIES = "('EPSG', 'ESRI', 'IGNF', 'OGC')"
# What PROJ strings call a few datums, after +datum=.
SHORT_NAMES = {"6326": "WGS84", "6121": "GGRS87", "6269": "NAD83", "6267": "NAD27", "6314": "potsdam",
               "6223": "carthage", "6312": "hermannskogel", "6299": "ire65", "6272": "nzgd49", "6277": "OSGB36"}
# Terms that the datum or the unit gives, or that say nothing.
IMPLIED = {"datum", "ellps", "a", "b", "rf", "f", "R", "pm", "towgs84", "nadgrids", "units", "to_meter", "vunits",
           "no_defs", "type", "wktext"}
DEFAULTS = {"lat_0=0", "lon_0=0", "lat_ts=0", "x_0=0", "y_0=0", "k=1", "k_0=1"}
ARC_SECOND = math.pi / 648000


def key(authority, code):
    return str(code) if authority == "EPSG" else f"{authority}_{code}"


def number(value, digits=15):
    return f"{value + 0:.{digits}g}"


def plain(name):
    """As `plainName` in database.ts."""
    return re.sub("[^a-z0-9]", "", re.sub("^d_", "", name.lower()))


def terms_of(text):
    return dict((term.lstrip("+").split("=") + [""])[:2] for term in text.split())


def projection_of(text):
    terms = [f"{name}={value}".rstrip("=") for name, value in terms_of(text).items() if name not in IMPLIED]
    return " ".join(term for term in terms if term not in DEFAULTS)


def helmert_of(pipeline, greenwich):
    """The steps of a pipeline as one position vector transformation, or None. Small shifts simply add up."""
    total = [0.0] * 7
    for step in map(terms_of, pipeline.split("step")):
        if "pm" in step and greenwich:
            return None
        if step["proj"] in ("pipeline", "noop", "axisswap", "unitconvert", "push", "pop", "cart", "longlat"):
            continue
        if step["proj"] not in ("helmert", "molobadekas"):
            return None
        x, y, z, rx, ry, rz, s, px, py, pz = (float(step.get(name, 0)) for name in "x y z rx ry rz s px py pz".split())
        if step.get("convention") == "coordinate_frame":
            rx, ry, rz = -rx, -ry, -rz
        # Molodensky-Badekas turns and scales about a point, and Helmert about the earth's centre.
        x -= s * 1e-6 * px + (ry * pz - rz * py) * ARC_SECOND
        y -= s * 1e-6 * py + (rz * px - rx * pz) * ARC_SECOND
        z -= s * 1e-6 * pz + (rx * py - ry * px) * ARC_SECOND
        sign = -1 if "inv" in step else 1
        total = [before + sign * value for before, value in zip(total, (x, y, z, rx, ry, rz, s))]
    return [round(value, 4) for value in (total if any(total[3:]) else total[:3])]


def shifts_of(crs):
    """Best first. Of those whose area holds a point, PROJ takes the most accurate, and then the first listed."""
    try:
        listed = TransformerGroup(crs, "EPSG:4326", allow_ballpark=False).transformers
    except (ProjError, IndexError):
        return []
    shifts = []
    for operation in sorted(listed, key=lambda each: each.accuracy if each.accuracy >= 0 else math.inf):
        area = operation.area_of_use.bounds if operation.area_of_use else (-180, -90, 180, 90)
        helmert = helmert_of(operation.definition, crs.prime_meridian.longitude == 0) or []
        if not any(holds(earlier, area) for earlier, _ in shifts):
            shifts.append((area, helmert))
    return [f"{','.join(map(number, area))}:{','.join(map(number, helmert))}" for area, helmert in shifts]


def holds(outer, inner):
    upright = outer[0] < outer[2] and inner[0] < inner[2]
    return upright and outer[0] <= inner[0] and outer[1] <= inner[1] and outer[2] >= inner[2] and outer[3] >= inner[3]


datums, datum_of, systems, ellipsoids = {}, {}, defaultdict(list), {}

for authority, code, datum_authority, datum_code, name, *ellipsoid in query(f"""
        select c.auth_name, c.code, d.auth_name, d.code, d.name, e.auth_name, e.code from geodetic_crs c
        join geodetic_datum d on (d.auth_name, d.code) = (c.datum_auth_name, c.datum_code)
        join ellipsoid e on (e.auth_name, e.code) = (d.ellipsoid_auth_name, d.ellipsoid_code)
        where c.auth_name in {AUTHORITIES} and c.type like 'geographic%' and e.celestial_body_code = 'EARTH'
        order by c.auth_name, c.type, c.deprecated, c.code""").fetchall():
    crs, datum = CRS.from_authority(authority, code), key(datum_authority, datum_code)
    datum_of[authority, code] = datum
    if crs.axis_info[0].unit_name.lower().startswith("degree"):
        systems["proj=longlat"].append(f"{key(authority, code)}:{datum}")
    if datum in datums:
        continue
    shape, meridian = crs.ellipsoid, crs.prime_meridian
    ellipsoids[key(*ellipsoid)] = [shape.name, number(shape.semi_major_metre), number(shape.inverse_flattening)]
    aliases = [alias for (alias,) in query(
        "select alt_name from alias_name where table_name = 'geodetic_datum' and auth_name = ? and code = ?",
        (datum_authority, datum_code))]
    name = name.removesuffix(" ensemble")
    names = dict.fromkeys(filter(None, map(plain, [name, *aliases, SHORT_NAMES.get(datum, "")])))
    datums[datum] = [name, crs.name, key(*ellipsoid),
                     number(math.degrees(meridian.longitude * meridian.unit_conversion_factor), 12),
                     f" {' '.join(names)} ", " ".join(shifts_of(crs)), meridian.name]

units = {str(code): factor for code, factor in query("""select code, conv_factor from unit_of_measure
        where auth_name = 'EPSG' and type = 'length' and conv_factor and name not like '% per %'""")}

for authority, code, *base in query(f"""select auth_name, code, geodetic_crs_auth_name, geodetic_crs_code
        from projected_crs where auth_name in {AUTHORITIES} order by auth_name, code""").fetchall():
    try:
        crs = CRS.from_authority(authority, code)
        text = crs.to_proj4()
    except ProjError:
        continue
    metres = crs.axis_info[0].unit_conversion_factor
    unit = next((code for code, factor in units.items() if math.isclose(factor, metres, rel_tol=1e-11)), None)
    if not text or tuple(base) not in datum_of or unit is None:
        continue
    # Some projections of an ellipsoid use a sphere's formulas.
    terms, shape = terms_of(text), crs.ellipsoid
    radius = terms.get("R") or (terms.get("a") if terms.get("a") == terms.get("b") else None)
    radius = radius or (number(shape.semi_major_metre) if terms.get("f") == "0" else None)
    sphere = f" R={radius}" if radius and shape.inverse_flattening else ""
    entry = f"{key(authority, code)}:{datum_of[tuple(base)]}{'' if unit == '9001' else f':{unit}'}"
    systems[projection_of(text) + sphere].append(entry)

compounds = query("""select code, horiz_crs_code from compound_crs
        where auth_name = 'EPSG' and horiz_crs_auth_name = 'EPSG' order by code""").fetchall()

# A GeoTIFF may give a projection by its own code, on any datum.
for (code,) in query("select code from conversion where auth_name = 'EPSG' order by code").fetchall():
    text = projection_of(CoordinateOperation.from_epsg(code).to_proj4() or "")
    if text in systems:
        systems[text].append(f"conversion_{code}:")

version = dict(query("select * from metadata"))


def table(name, comment, lines):
    return f"/** {comment} */\nexport const {name}: string = `\n" + "\n".join(lines) + "\n`;\n"


with open("src/geo/crs/tables.ts", "w", encoding="ascii", errors="backslashreplace") as file:
    file.write("\n".join([
        f"// Written by scripts/make-systems.py from the database of PROJ {version['PROJ.VERSION']} (MIT licence),\n"
        f"// which holds the EPSG Dataset {version['EPSG.VERSION']}, owned by IOGP (https://epsg.org/terms-of-use.html),\n"
        "// and the definitions of Esri and IGN France. This is an extract in another form, not the EPSG Dataset.\n",
        table("SYSTEMS", "A projection's PROJ terms | the systems that use it, as `code:datum:unit`. No unit is metres.",
              (f"{terms}| {' '.join(users)}" for terms, users in systems.items())),
        table("DATUMS", "Code | name | geographic system | ellipsoid | meridian | plain names | shifts | meridian's name.",
              ("|".join([code, *fields]) for code, fields in datums.items())),
        table("ELLIPSOIDS", "Code | name | radius | inverse flattening.",
              ("|".join([code, *fields]) for code, fields in ellipsoids.items())),
        table("COMPOUNDS", "Code | the code of its horizontal part.", (f"{code}|{part}" for code, part in compounds)),
        table("UNITS", "Code | metres.", (f"{code}|{number(factor)}" for code, factor in units.items())),
    ]))

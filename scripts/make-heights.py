"""Writes src/geo/crs/heights.ts from PROJ's database: python3 scripts/make-heights.py. It needs pyproj."""
import sqlite3
from collections import defaultdict

from pyproj import datadir

query = sqlite3.connect(f"{datadir.get_data_dir()}/proj.db").execute
version = dict(query("select * from metadata"))

systems = defaultdict(list)
for code, unit in query("""with vertical as (select v.code, a.uom_code from vertical_crs v join axis a
            on (a.coordinate_system_auth_name, a.coordinate_system_code)
                = (v.coordinate_system_auth_name, v.coordinate_system_code) where v.auth_name = 'EPSG')
        select * from vertical union select c.code, uom_code from compound_crs c
        join vertical v on v.code = c.vertical_crs_code where c.auth_name = 'EPSG' order by 1"""):
    systems[unit].append(str(code))

with open("src/geo/crs/heights.ts", "w", encoding="ascii") as file:
    file.write(
        f"// Written by scripts/make-heights.py from the database of PROJ {version['PROJ.VERSION']} (MIT licence),\n"
        f"// which holds the EPSG Dataset {version['EPSG.VERSION']}, owned by IOGP (https://epsg.org/terms-of-use.html).\n"
        "// This is an extract in another form, not the EPSG Dataset.\n\n"
        "/** A unit's code | the vertical and compound systems whose heights are in it. */\n"
        "export const HEIGHTS: string = `\n"
        + "".join(f"{unit}| {' '.join(codes)} |\n" for unit, codes in systems.items()) + "`;\n")

"""The judge of burnt polygons. It takes each cell's centre to the polygons' own system, and asks GEOS there.

python3 burn.py POLYGONS FOLDER writes the polygons as GeoJSON in several systems and, for each case, a GeoTIFF whose
cells are 1 outside and 2 inside. They are 3 where that changes within a fiftieth of a cell, 4 outside where some
of the cell is inside, and nodata off the globe.
"""
import json
import sys

import numpy as np
from osgeo import gdal, ogr
from pyproj import CRS, Transformer
from pyproj.enums import TransformDirection
from shapely import geometry, ops, prepared, vectorized, wkb

gdal.UseExceptions()
gdal.PushErrorHandler("CPLQuietErrorHandler")
CELLS = 301  # Odd, so that centres lie on the poles and the central meridians.
NEAR = 0.02
WGS84, MERCATOR, ARCTIC, ANTARCTIC = "EPSG:4326", "EPSG:3857", "EPSG:3413", "EPSG:3031"

# The longitudes and latitudes that a copy of the polygons in each system keeps.
SOURCES = {WGS84: None, MERCATOR: (-180, -85, 180, 85), ARCTIC: (-180, 30, 180, 90), ANTARCTIC: (-180, -90, 180, -30)}

# A name, the raster's system, the longitude and latitude of its middle, its side in its own unit, the polygons' system.
CASES = [
    ("UTM, Korea", "EPSG:32652", 128, 36, 6e5, WGS84),
    ("UTM, 20 m cells on a straight coast", "EPSG:32719", -70.13, -20.5, 6e3, WGS84),
    ("UTM, Fiji, across 180", "EPSG:32760", 179.5, -17, 6e5, WGS84),
    ("UTM, with the north pole", "EPSG:32633", 15, 84, 3e6, WGS84),
    ("British grid, another datum", "EPSG:27700", -3, 54, 1.3e6, WGS84),
    ("Swiss oblique Mercator", "EPSG:2056", 8, 45, 5e5, WGS84),
    ("Albers, Gulf of Mexico", "EPSG:5070", -88, 27, 2e6, WGS84),
    ("Albers, Alaska, across 180", "EPSG:3338", -175, 62, 4e6, WGS84),
    ("Lambert conic, in feet", "EPSG:2263", -73.5, 40.8, 1e6, WGS84),
    ("Lambert conic, with its apex and gap", "EPSG:3978", -95, 75, 1e7, WGS84),
    ("Lambert azimuthal, Europe", "EPSG:3035", 10, 60, 8e6, WGS84),
    ("Lambert azimuthal, the globe", "EPSG:3035", 10, 52, 2.6e7, WGS84),
    ("polar stereographic, north", ARCTIC, 0, 90, 8e6, WGS84),
    ("polar stereographic, south", ANTARCTIC, 0, -90, 8e6, WGS84),
    ("EASE-Grid, north", "EPSG:6931", 0, 90, 1.8e7, WGS84),
    ("Pacific Mercator, the globe", "EPSG:3832", 150, 0, 4e7, WGS84),
    ("Web Mercator, past 180", MERCATOR, 179, 66, 4e6, WGS84),
    ("Mollweide, the globe", "ESRI:54009", 0, 0, 3.7e7, WGS84),
    ("orthographic", "+proj=ortho +lat_0=40 +lon_0=170 +R=6371000", 170, 40, 1.3e7, WGS84),
    ("degrees, past 180", WGS84, 180, 55, 60, WGS84),
    ("NAD83 degrees, past 180", "EPSG:4269", -179, 60, 30, WGS84),
    ("UTM, Fiji, across 180", "EPSG:32760", 179.5, -17, 6e5, MERCATOR),
    ("polar stereographic, south", ANTARCTIC, 0, -90, 8e6, MERCATOR),
    ("degrees, past 180", WGS84, 180, 60, 58, ARCTIC),
    ("degrees, to the south pole", WGS84, 170, 0, 180, ANTARCTIC),
    ("Albers, Alaska, across 180", "EPSG:3338", -175, 62, 4e6, ARCTIC),
]


def copy_in(system, polygons):
    if SOURCES[system] is None:
        return polygons
    convert = Transformer.from_crs(WGS84, system, always_xy=True).transform
    copies = []
    for polygon in polygons:
        kept = ogr.CreateGeometryFromWkb(polygon.buffer(0).intersection(geometry.box(*SOURCES[system])).wkb)
        if kept.IsEmpty():
            continue
        kept.Segmentize(5)
        # The buffer joins the two sides of the 180th meridian, so that Antarctica is one ring round the pole.
        copies.append(ops.transform(convert, shape_of(kept)).buffer(0 if system == MERCATOR else 100, join_style=2))
    return copies


def shape_of(figure):
    return wkb.loads(bytes(figure.ExportToWkb()))


def touched(there, transform, source, polygons, columns, rows, asked):
    """Whether a polygon meets the box around each cell that is `asked`, in the polygons' system."""
    x, y = np.array([there.transform(transform[0] + (columns + across) * transform[1],
                                     transform[3] + (rows + down) * transform[5])
                     for across in (-0.52, 0, 0.52) for down in (-0.52, 0, 0.52)]).transpose(1, 0, 2)
    # A cell on the rim of the globe has no such box.
    on_rim = ~np.isfinite(x).all(0)
    x, y = (np.where(np.isfinite(axis), axis, np.nan_to_num(axis[4], posinf=0, neginf=0)) for axis in (x, y))
    turn = {WGS84: 360, MERCATOR: 2 * np.pi * 6378137}.get(source, 0)
    if turn:
        x = x - turn * np.round((x - x[4]) / turn)
    met = asked & on_rim
    for shift in {0, turn, -turn}:
        boxes = np.column_stack([x.min(0) + shift, y.min(0), x.max(0) + shift, y.max(0)])
        for part in (part for polygon in polygons for part in getattr(polygon, "geoms", [polygon])):
            near = np.all(boxes[:, :2] <= part.bounds[2:], 1) & np.all(boxes[:, 2:] >= part.bounds[:2], 1)
            meets = prepared.prep(part).intersects
            for cell in np.flatnonzero(near & asked & ~met):
                met[cell] = meets(geometry.box(*boxes[cell]))
    return met


def inside(polygons, x, y):
    held = np.zeros(len(x), bool)
    for polygon in polygons:
        west, south, east, north = polygon.bounds
        near = np.flatnonzero((x >= west) & (x <= east) & (y >= south) & (y <= north))
        if len(near) > 0:
            held[near] |= vectorized.contains(polygon, x[near], y[near])
    return held


def judged(system, transform, source, polygons):
    there = Transformer.from_crs(system, source, always_xy=True)
    globe = Transformer.from_crs(system, CRS(system).geodetic_crs, always_xy=True)
    columns, rows = (axis.ravel() + 0.5 for axis in np.meshgrid(range(CELLS), range(CELLS)))
    answers = []
    on_globe = np.ones(len(rows), bool)
    for across, down in [(0, 0), (NEAR, NEAR), (NEAR, -NEAR), (-NEAR, NEAR), (-NEAR, -NEAR)]:
        x, y = transform[0] + (columns + across) * transform[1], transform[3] + (rows + down) * transform[5]
        spot = globe.transform(x, y)
        back = globe.transform(*spot, direction=TransformDirection.INVERSE)
        # A cylinder's columns may come back a whole turn away.
        level = CRS(system).is_geographic or system == MERCATOR
        on_globe &= (np.abs(back[1] - y) < transform[1]) & (level | (np.abs(back[0] - x) < transform[1]))
        x, y = there.transform(x, y)
        if source == WGS84:
            x = (np.nan_to_num(x, posinf=0) + 180) % 360 - 180
        answers.append(inside(polygons, x, y))
    values = np.where(np.all(answers, axis=0), 2, np.where(np.any(answers, axis=0), 3, 1))
    values[touched(there, transform, source, polygons, columns, rows, on_globe & (values == 1))] = 4
    return np.where(on_globe, values, 0).reshape(CELLS, CELLS)


def main(path, folder):
    file = ogr.Open(path)
    world = [shape_of(each.geometry()) for each in file.GetLayer()]
    copies = {system: copy_in(system, world) for system in SOURCES}
    for system, polygons in copies.items():
        features = [{"type": "Feature", "geometry": geometry.mapping(each)} for each in polygons]
        member = {"type": "name", "properties": {"name": system}}
        with open(f"{folder}/{system[5:]}.geojson", "w") as out:
            json.dump({"type": "FeatureCollection", "crs": member, "features": features}, out)
    listed = []
    for number, (name, system, longitude, latitude, side, source) in enumerate(CASES):
        x, y = Transformer.from_crs(WGS84, system, always_xy=True).transform(longitude, latitude)
        transform = (x - side / 2, side / CELLS, 0, y + side / 2, 0, -side / CELLS)
        raster = gdal.GetDriverByName("GTiff").Create(f"{folder}/{number}.tif", CELLS, CELLS)
        raster.SetGeoTransform(transform)
        raster.GetRasterBand(1).SetNoDataValue(0)
        raster.WriteArray(judged(system, transform, source, copies[source]))
        raster = None
        listed.append({"name": name, "system": system, "source": source, "truth": f"{folder}/{number}.tif",
                       "polygons": f"{folder}/{source[5:]}.geojson"})
    print(json.dumps(listed))


main(*sys.argv[1:])

"""Writes the invented valley and the invented planet in examples/.

Run it from the project's root, with GDAL and SciPy.
"""
import json
import os

import numpy as np
from osgeo import gdal, osr
from scipy.ndimage import gaussian_filter

WIDTH, HEIGHT = 240, 150
TRANSFORM = (500000, 30, 0, 4004500, 0, -30)
SITES = {"Alder": (14, 20), "Birch": (22, 126), "Cedar": (78, 62), "Elm": (104, 10), "Hazel": (120, 138),
         "Larch": (166, 48), "Maple": (224, 16), "Oak": (214, 128)}


def save(name, values, transform=TRANSFORM, system="EPSG:32617"):
    raster = gdal.GetDriverByName("GTiff").Create(
        f"examples/{name}.tif", *values.shape[::-1], 1, gdal.GDT_UInt16, ["COMPRESS=DEFLATE", "PREDICTOR=2"])
    raster.SetGeoTransform(transform)
    raster.SetProjection(system)
    raster.GetRasterBand(1).SetNoDataValue(0)
    raster.GetRasterBand(1).WriteArray(values)


def write(name, text):
    with open(f"examples/{name}", "w") as file:
        file.write(text)


def degrees(column, row):
    systems = [osr.SpatialReference(osr.GetUserInputAsWKT(name)) for name in ("EPSG:32617", "OGC:CRS84")]
    centre = gdal.ApplyGeoTransform(TRANSFORM, column + 0.5, row + 0.5)
    return [round(value, 6) for value in osr.CoordinateTransformation(*systems).TransformPoint(*centre)[:2]]


def save_features(name, features):
    """Each feature is its properties, its type and its cells."""
    def feature(properties, kind, cells):
        line = [degrees(*cell) for cell in cells]
        coordinates = {"Point": line[0], "LineString": line, "Polygon": [line + line[:1]]}[kind]
        return {"type": "Feature", "properties": properties, "geometry": {"type": kind, "coordinates": coordinates}}

    write(f"{name}.geojson", json.dumps({"type": "FeatureCollection", "features": [feature(*f) for f in features]}))


random = np.random.default_rng(4)
y, x = np.indices((HEIGHT, WIDTH))
land = sum(size * gaussian_filter(random.normal(size=x.shape), size) for size in (3, 9))
friction = np.clip(np.round(np.exp(1 + 0.7 * land / land.std())), 1, 20)
friction[np.hypot((x - 150) / 24, (y - 92) / 14) + 0.1 * land / land.std() < 1] = 0
save("valley", friction)

river_row = lambda x: 40 + 0.35 * x + 9 * np.sin(x / 17)
brook_column = lambda y: 128 + 0.1 * y + 6 * np.sin(y / 11)
river = abs(y - river_row(x)) < 0.7
brook = (abs(x - brook_column(y)) < 0.7) & (y < 90)
save("valley-rivers", np.where(river, 4000, np.where(brook, 1500, 0)))
save_features("valley-rivers", [
    ({"name": "river", "crossing": 4000}, "LineString", [(x, river_row(x)) for x in range(-3, WIDTH + 6, 6)]),
    ({"name": "brook", "crossing": 1500}, "LineString", [(brook_column(y), y) for y in range(-3, 90, 6)])])
save_features("valley-sites", [({"name": name}, "Point", [cell]) for name, cell in SITES.items()])
save_features("valley-line", [({"name": "old line"}, "LineString", [(60, 40), (110, 32), (170, 26)])])
save_features("valley-reserve", [({"name": "reserve"}, "Polygon", [(66, 92), (104, 86), (112, 116), (72, 124)])])

hills = sum(size * size * gaussian_filter(random.normal(size=x.shape), size) for size in (4, 10))
bank = np.minimum(abs(y - river_row(x)) / 45, 1)
save("valley-heights", np.where(friction == 0, 0, np.round(300 + 160 * bank + 45 * bank * hills / hills.std())))

COVER = [(1, 1, "forest"), (2, 3, "scrub"), (3, 8, "field"), (4, 40, "town")]
save("valley-cover", np.where(friction == 0, 0, 4 - np.digitize(friction, [2, 3, 5])))
write("valley-classes.csv", "value,friction,label\n" + "".join(f"{a},{b},{c}\n" for a, b, c in COVER))
patches = np.zeros(x.shape)
for id, (column, row, radius) in enumerate([(58, 34, 15), (70, 136, 11), (178, 64, 10), (222, 104, 13)], 1):
    patches[np.hypot(x - column, y - row) < radius * (1 + 0.2 * land / land.std())] = id
save("valley-patches", patches)

CLINICS = {"Upper clinic": (40, 30), "Lakeside clinic": (150, 80), "South clinic": (90, 130)}
write("valley-clinics.csv", "clinic,longitude,latitude\n" + "".join(
    "{},{},{}\n".format(name, *degrees(*cell)) for name, cell in CLINICS.items()))

# Roads in OpenStreetMap's classes. The main one keeps to the river's north bank, often in the river's own cells.
bank_row = lambda x: np.interp(x, range(-3, WIDTH + 6, 6), [river_row(x) for x in range(-3, WIDTH + 6, 6)])
save_features("valley-roads", [
    ({"highway": "primary"}, "LineString", [(x, bank_row(x) - 0.4) for x in range(-3, 118, 6)]
     + [(122, 72), (140, 68), (166, 70), (190, 84), (216, 96), (243, 104)]),
    ({"highway": "secondary"}, "LineString", [(40, 30), (43, 44), (45, bank_row(45) - 0.4), (48, 84), (60, 124), (90, 130)]),
    ({"highway": "track"}, "LineString", [(166, 70), (168, 46), (196, 30), (224, 16)]),
    ({"highway": "footway"}, "LineString", [(90, 130), (150, 122), (196, 122), (208, 108), (216, 96)])])
write("valley-speeds.csv", "class,label,speed_kmh,mode\n1,forest,3,walking\n2,scrub,3.5,walking\n3,field,4.5,walking\n"
      "4,town,5,walking\nprimary,,60,motorised\nsecondary,,40,motorised\ntrack,,15,motorised\nfootway,,5,walking\n")

# The heights as a survey would deliver them: in two tiles, with cells of one second of arc.
os.makedirs("examples/valley-dem", exist_ok=True)
heights = np.pad(np.round(300 + 160 * bank + 45 * bank * hills / hills.std()), 12, mode="edge")
padded = gdal.GetDriverByName("MEM").Create("", *heights.shape[::-1], 1, gdal.GDT_Int16)
padded.SetGeoTransform((TRANSFORM[0] - 360, 30, 0, TRANSFORM[3] + 360, 0, -30))
padded.SetProjection("EPSG:32617")
padded.GetRasterBand(1).WriteArray(heights)
for name, west in {"west": -291604, "east": -291455}.items():
    gdal.Warp(f"examples/valley-dem/{name}.tif", padded, dstSRS="EPSG:4326", resampleAlg="bilinear", dstNodata=-32768,
              outputBounds=[seconds / 3600 for seconds in (west, 130118, west + 150, 130272)], width=150, height=154,
              creationOptions=["COMPRESS=DEFLATE", "PREDICTOR=2"])

# People as a census grid gives them: whole counts in cells of three seconds of arc, a little beyond the map's edges.
west, north = -291603, 130272
rows, columns = np.indices((52, 100))
crowding = 0.5
for site in SITES.values():
    longitude, latitude = (3600 * angle for angle in degrees(*site))
    crowding = crowding + 40 * np.exp(-((west + 3 * columns - longitude) ** 2 + (north - 3 * rows - latitude) ** 2) / 90)
save("valley-people", np.random.default_rng(5).poisson(crowding), (west / 3600, 3 / 3600, 0, north / 3600, 0, -3 / 3600), "EPSG:4326")
border = [(126, -5), (112, 60), (134, 110), (128, 155)]
save_features("valley-districts", [({"name": "West"}, "Polygon", [(-5, -5), *border, (-5, 155)]),
                                   ({"name": "East"}, "Polygon", [(245, -5), *border, (245, 155)])])

# Sea is 1 and land is nodata, in cells of one degree.
ground = gaussian_filter(np.random.default_rng(7).normal(size=(140, 360)), 7, mode="wrap")
save("planet-seas", np.where(ground > 0.5 * ground.std(), 0, 1), (-180, 1, 0, 70, 0, -1), "EPSG:4326")
coast = (ground > 0.5 * ground.std()) & (np.roll(ground, 1, axis=1) <= 0.5 * ground.std())
rows, columns = np.nonzero(coast)
ports = ""
for name, (column, row) in {"Eastport": (325, 40), "Westport": (40, 55), "Midport": (170, 90)}.items():
    nearest = np.argmin(np.hypot(columns - column, rows - row))
    ports += f"{name},{columns[nearest] - 179.5},{69.5 - rows[nearest]}\n"
write("planet-ports.csv", "name,lon,lat\n" + ports)

"""Writes the invented landscape in examples/: valley.tif, valley-rivers.tif and valley-sites.geojson.

Run it from the project's root, with GDAL and SciPy.
"""
import json

import numpy as np
from osgeo import gdal, osr
from scipy.ndimage import gaussian_filter

WIDTH, HEIGHT = 240, 150
TRANSFORM = (500000, 30, 0, 4004500, 0, -30)
SITES = {"Alder": (14, 20), "Birch": (22, 126), "Cedar": (78, 62), "Elm": (104, 10), "Hazel": (120, 138),
         "Larch": (166, 48), "Maple": (224, 16), "Oak": (214, 128)}


def save(name, values):
    raster = gdal.GetDriverByName("GTiff").Create(
        f"examples/{name}.tif", WIDTH, HEIGHT, 1, gdal.GDT_UInt16, ["COMPRESS=DEFLATE", "PREDICTOR=2"])
    raster.SetGeoTransform(TRANSFORM)
    raster.SetProjection("EPSG:32617")
    raster.GetRasterBand(1).SetNoDataValue(0)
    raster.GetRasterBand(1).WriteArray(values)


random = np.random.default_rng(4)
y, x = np.indices((HEIGHT, WIDTH))
land = sum(size * gaussian_filter(random.normal(size=x.shape), size) for size in (3, 9))
friction = np.clip(np.round(np.exp(1 + 0.7 * land / land.std())), 1, 20)
friction[np.hypot((x - 150) / 24, (y - 92) / 14) + 0.1 * land / land.std() < 1] = 0
save("valley", friction)

river = abs(y - (40 + 0.35 * x + 9 * np.sin(x / 17))) < 0.7
brook = (abs(x - (128 + 0.1 * y + 6 * np.sin(y / 11))) < 0.7) & (y < 90)
save("valley-rivers", np.where(river, 4000, np.where(brook, 1500, 0)))

systems = [osr.SpatialReference(osr.GetUserInputAsWKT(name)) for name in ("EPSG:32617", "OGC:CRS84")]
to_degrees = osr.CoordinateTransformation(*systems)
features = []
for name, (column, row) in SITES.items():
    position = to_degrees.TransformPoint(*gdal.ApplyGeoTransform(TRANSFORM, column + 0.5, row + 0.5))
    geometry = {"type": "Point", "coordinates": [round(value, 6) for value in position[:2]]}
    features.append({"type": "Feature", "properties": {"name": name}, "geometry": geometry})
with open("examples/valley-sites.geojson", "w") as file:
    json.dump({"type": "FeatureCollection", "features": features}, file)

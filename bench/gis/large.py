"""Writes large rasters a band of rows at a time, and compares two. The top left corner is 500000,4000000 in UTM."""

import json
import sys

import numpy as np
from osgeo import gdal, osr

gdal.UseExceptions()
NODATA = -9999
BAND = 512


def write(path, width, height, rows_from, options):
    raster = gdal.GetDriverByName("GTiff").Create(path, width, height, 1, gdal.GDT_Float32, [*options, "BIGTIFF=IF_SAFER"])
    raster.SetGeoTransform((500000, 1, 0, 4000000, 0, -1))
    system = osr.SpatialReference()
    system.ImportFromEPSG(32617)
    raster.SetSpatialRef(system)
    band = raster.GetRasterBand(1)
    band.SetNoDataValue(NODATA)
    for top in range(0, height, BAND):
        band.WriteArray(rows_from(top, min(BAND, height - top)), 0, top)
    raster.FlushCache()


def smooth(path, side, *options):
    """Frictions from 1 to 10, interpolated between random knots 16 cells apart."""
    side = int(side)
    knots = np.random.default_rng(1).uniform(1, 10, (side // 16 + 2, side // 16 + 2)).astype(np.float32)
    columns = np.arange(side)
    along = (columns % 16 / 16).astype(np.float32)

    def rows_from(top, count):
        near = knots[top // 16 : (top + count) // 16 + 2]
        lines = near[:, columns // 16] * (1 - along) + near[:, columns // 16 + 1] * along
        rows = np.arange(count)
        down = (rows % 16 / 16).astype(np.float32)[:, None]
        return lines[rows // 16] * (1 - down) + lines[rows // 16 + 1] * down

    write(path, side, side, rows_from, options)


def roads(path, width, height, *options):
    """Nodata, but for winding roads about 400 cells apart each way. Those along the rows start at the rows 200, 600..."""
    width, height = int(width), int(height)
    columns = np.arange(width)

    def rows_from(top, count):
        rows = np.arange(top, top + count)[:, None]
        across = (rows - np.rint(90 * np.sin(columns / 170)).astype(int)) % 400
        down = (columns - np.rint(90 * np.sin(rows / 130)).astype(int)) % 400
        friction = (1 + (rows // 400 * 7 + columns // 400 * 13) % 5).astype(np.float32)
        return np.where((across >> 1 == 100) | (down >> 1 == 100), friction, np.float32(NODATA))

    write(path, width, height, rows_from, options)


def maze(path, side, *options):
    """A maze with one way between any two cells: each opens to its north or its west, and the first to neither."""
    side = int(side)
    random = np.random.default_rng(1)

    def rows_from(top, count):
        rows = np.full((count, side), NODATA, np.float32)
        rows[1::2, 1::2] = 1
        north = random.random(rows[1::2, 1::2].shape) < 0.5
        north[:, 0] = True
        if top == 0:
            north[0] = False
        rows[0::2, 1::2][: len(north)][north] = 1
        rows[1::2, 0::2][:, : north.shape[1]][~north] = 1
        return rows

    write(path, side, side, rows_from, options)


def worst(ours, theirs):
    """The worst relative difference between two rasters."""
    rasters = [gdal.Open(path) for path in (ours, theirs)]
    width, height = rasters[0].RasterXSize, rasters[0].RasterYSize
    found = 0.0
    for top in range(0, height, BAND):
        first, second = (raster.ReadAsArray(0, top, width, min(BAND, height - top)) for raster in rasters)
        found = max(found, float(np.max(np.abs(first - second) / np.maximum(np.abs(first), 1e-300))))
    return found


print(json.dumps(globals()[sys.argv[1]](*sys.argv[2:])))

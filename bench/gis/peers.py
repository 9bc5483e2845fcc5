"""Cost fields by scikit-image and GRASS. Arrays are raw little-endian files; the answer is JSON."""
import json
import subprocess
import sys
import time

import numpy as np
from osgeo import gdal, osr

gdal.UseExceptions()


def friction_of(path):
    values = np.fromfile(path, np.float32)
    side = round(len(values) ** 0.5)
    return values.reshape(side, side)


def geotiff(raw, out, pixel):
    """Saves raw friction as an uncompressed GeoTIFF whose top left corner is 500000,4000000 in UTM."""
    values = friction_of(raw)
    raster = gdal.GetDriverByName("GTiff").Create(out, *values.shape, 1, gdal.GDT_Float32)
    raster.SetGeoTransform((500000, float(pixel), 0, 4000000, 0, -float(pixel)))
    system = osr.SpatialReference()
    system.ImportFromEPSG(32617)
    raster.SetSpatialRef(system)
    band = raster.GetRasterBand(1)
    band.SetNoDataValue(-9999)
    band.WriteArray(np.where(np.isinf(values), np.float32(-9999), values))
    raster.FlushCache()


def dump(path, out):
    """Saves a raster's first band as raw doubles, with infinity for nodata."""
    raster = gdal.Open(path)
    band = raster.GetRasterBand(1)
    np.where(band.GetMaskBand().ReadAsArray(), band.ReadAsArray().astype(np.float64), np.inf).tofile(out)


def skimage(raw, out, x, y, pixel):
    """Seconds for MCP_Geometric, set-up included."""
    from skimage.graph import MCP_Geometric

    # In doubles, since it adds up in the type that it is given.
    values = friction_of(raw).astype(np.float64)
    start = time.perf_counter()
    search = MCP_Geometric(values, sampling=(float(pixel), float(pixel)))
    costs, _ = search.find_costs([(int(y), int(x))])
    seconds = time.perf_counter() - start
    costs.tofile(out)
    return seconds


def matrix(raw, out, pixel, *coordinates):
    """The costs between all pairs of points, which come as x, y, x, y and so on."""
    from skimage.graph import MCP_Geometric

    points = [(int(y), int(x)) for x, y in zip(coordinates[::2], coordinates[1::2])]
    # It is set up once, and each search ends at the last of the points.
    search = MCP_Geometric(friction_of(raw).astype(np.float64), sampling=(float(pixel), float(pixel)))
    rows = []
    for point in points:
        costs, _ = search.find_costs([point], points)
        rows.append([costs[end] for end in points])
    np.array(rows).tofile(out)


def grass(*words):
    subprocess.run([*words, "--quiet"], check=True)


def in_grass(path, out, coordinates, *command):
    """Seconds for one command alone, which reads the map "given". It runs inside a GRASS session."""
    grass("r.in.gdal", f"input={path}", "output=given")
    grass("g.region", "raster=given")
    # With nodata in the heights alone, a knight's step of r.walk would leap over it.
    grass("r.mapcalc", "zero = if(isnull(given), null(), 0)")
    start = time.perf_counter()
    grass(*command, "output=cost", f"start_coordinates={coordinates}", "memory=2000")
    seconds = time.perf_counter() - start
    grass("r.out.bin", "-f", "input=cost", f"output={out}", "bytes=8", "null=-1")
    return seconds


def rcost(path, out, coordinates, *flags):
    return in_grass(path, out, coordinates, "r.cost", *flags, "input=given")


def rwalk(path, out, coordinates, *flags):
    return in_grass(path, out, coordinates, "r.walk", *flags, "elevation=given", "friction=zero")


def rcost_within(path, out, coordinates, megabytes):
    """Seconds for r.cost alone in so much memory. Its costs go to a GeoTIFF."""
    grass("r.in.gdal", f"input={path}", "output=given")
    grass("g.region", "raster=given")
    start = time.perf_counter()
    grass("r.cost", "input=given", "output=cost", f"start_coordinates={coordinates}", f"memory={megabytes}")
    seconds = time.perf_counter() - start
    grass("r.out.gdal", "-c", "input=cost", f"output={out}", "type=Float64")
    return seconds


print(json.dumps(globals()[sys.argv[1]](*sys.argv[2:])))

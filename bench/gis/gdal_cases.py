"""Rasters that GDAL writes, and what GDAL reads from any raster. The answer is JSON."""
import itertools
import json
import sys

import numpy as np
from osgeo import gdal, osr

gdal.UseExceptions()
WIDTH, HEIGHT = 131, 300
NORTH_UP = (500000, 30, 0, 4000000, 0, -20)
TYPES = ["Byte", "UInt16", "Int16", "UInt32", "Int32", "Int64", "UInt64", "Float32", "Float64"]
LAYOUTS = ["BLOCKYSIZE=1", "BLOCKYSIZE=256 BIGTIFF=YES", "TILED=YES BLOCKXSIZE=48 BLOCKYSIZE=32"]
random = np.random.default_rng(1)


def source(kind="Float32", nodata=7, bands=1, transform=NORTH_UP, top=120):
    """Random values with a block of nodata, large enough to leave a sparse file without some tiles."""
    raster = gdal.GetDriverByName("MEM").Create("", WIDTH, HEIGHT, bands, gdal.GetDataTypeByName(kind))
    raster.SetGeoTransform(transform)
    raster.SetProjection("EPSG:32617")
    for number in range(1, bands + 1):
        values = random.random((HEIGHT, WIDTH)) * top * (1 if kind == "Byte" else 250)
        values[:70, :100] = 0 if nodata is None else nodata
        raster.GetRasterBand(number).WriteArray(values)
        if nodata is not None:
            raster.GetRasterBand(number).SetNoDataValue(nodata)
    return raster


def encodings():
    for kind, order, layout in itertools.product(TYPES, ["LITTLE", "BIG"], LAYOUTS):
        predictors = [1, 2, 3] if "Float" in kind else [1, 2]
        packed = [f"{name} PREDICTOR={p}" for name in ["LZW", "DEFLATE", "ZSTD"] for p in predictors]
        for compression in ["NONE", "PACKBITS", *packed]:
            yield source(kind), f"ENDIANNESS={order} {layout} COMPRESS={compression}", 1
    for layout, interleave, predictor in itertools.product(LAYOUTS, ["PIXEL", "BAND"], [1, 2, 3]):
        yield source(bands=3), f"{layout} INTERLEAVE={interleave} COMPRESS=LZW PREDICTOR={predictor}", 2
    for bits, layout in itertools.product([1, 2, 4, 7], LAYOUTS):
        yield source("Byte", None, top=2**bits - 1), f"NBITS={bits} {layout}", 1
    yield source("UInt16", top=16), "NBITS=12", 1
    yield source(), "NBITS=16", 1
    for kind, compression in itertools.product(["Int16", "Float32"], ["LERC", "LERC_DEFLATE", "LERC_ZSTD"]):
        yield source(kind), f"COMPRESS={compression}", 1
    for nodata in [None, 0, 0.1, -9999.9, np.nan, -np.inf, np.inf, -3.4e38, -3.4028234663852886e38]:
        for kind, order in itertools.product(["Float32", "Float64"], ["LITTLE", "BIG"]):
            yield source(kind, nodata), f"SPARSE_OK=YES ENDIANNESS={order} {LAYOUTS[2]}", 1


def meanings():
    transforms = [NORTH_UP, (0, 30, 0, 100, 0, 20), (900, -30, 0, 100, 0, -20), (5, 24, 18, 7, 18, -24)]
    for transform, kind in itertools.product(transforms, ["Area", "Point"]):
        raster = source(transform=transform)
        raster.SetMetadataItem("AREA_OR_POINT", kind)
        yield raster, "", 1
    for profile in ["GDALGeoTIFF", "BASELINE"]:
        raster = source("Int16", -1, 2)
        raster.GetRasterBand(2).SetScale(0.01)
        raster.GetRasterBand(2).SetOffset(3)
        yield raster, f"PROFILE={profile}", 2
    for internal, layout in itertools.product(["YES", "NO"], LAYOUTS):
        gdal.SetConfigOption("GDAL_TIFF_INTERNAL_MASK", internal)
        raster = source(nodata=None)
        raster.CreateMaskBand(gdal.GMF_PER_DATASET)
        raster.GetRasterBand(1).GetMaskBand().WriteArray(255 * (random.random((HEIGHT, WIDTH)) < 0.7))
        yield raster, layout, 1
    yield source("Byte", None, 2), "ALPHA=YES", 1


def make(folder):
    """Writes the variants, and lists each with its options and the band to read."""
    cases = []
    for raster, options, band in itertools.chain(encodings(), meanings()):
        path = f"{folder}/{len(cases)}.tif"
        gdal.GetDriverByName("GTiff").CreateCopy(path, raster, options=options.split())
        kind = gdal.GetDataTypeName(raster.GetRasterBand(1).DataType)
        cases.append({"path": path, "name": f"{kind} {options}", "band": band, **describe(path, band)})
    return cases


def describe(path, number=1, out=None):
    """Saves a band as raw doubles, scaled and with infinity for nodata, and gives its georeferencing."""
    raster = gdal.Open(path)
    band = raster.GetRasterBand(int(number))
    values = band.ReadAsArray().astype(np.float64) * (band.GetScale() or 1) + (band.GetOffset() or 0)
    np.where((band.GetMaskBand().ReadAsArray() > 0) & ~np.isnan(values), values, np.inf).tofile(out or f"{path}.raw")
    return {"transform": raster.GetGeoTransform()}


def check_tiled(path, side):
    """Compares a tiled output and its overviews with what tiles.ts wrote, in and around the square that has values."""
    raster, side = gdal.Open(path), int(side)
    width, height, band = raster.RasterXSize, raster.RasterYSize, raster.GetRasterBand(1)
    assert raster.GetSpatialRef().GetAuthorityCode(None) == "32617" and band.GetNoDataValue() == -9999
    levels = [band, *(band.GetOverview(rank) for rank in range(band.GetOverviewCount()))]
    wrong = 0
    for rank, level in enumerate(levels):
        left, top = (max(0, ((size - side) >> rank) - 600) for size in (width, height))
        x = np.arange(left, level.XSize) << rank
        for row in range(top, level.YSize, 256):
            y = np.arange(row, min(row + 256, level.YSize))[:, None] << rank
            values = np.where(x > width - 700, 5, x + y * width)
            expected = np.where((x < width - side) | (y < height - side), -9999, values)
            wrong += int((level.ReadAsArray(left, row, len(x), len(y)) != expected).sum())
    return {"overviews": len(levels) - 1, "wrong cells": wrong}


def centre(path):
    """The longitude and latitude of a raster's first cell, or of the first position in a vector file."""
    data = gdal.OpenEx(path)
    if data.RasterCount:
        system, position = data.GetSpatialRef(), gdal.ApplyGeoTransform(data.GetGeoTransform(), 0.5, 0.5)
    else:
        feature = data.GetLayer().GetNextFeature()
        system, position = data.GetLayer().GetSpatialRef(), feature.GetGeometryRef().GetPoint_2D()
    return system and converted(system, osr.GetUserInputAsWKT("EPSG:4326"), position)


def converted(system, target, position):
    systems = [osr.SpatialReference(s) if isinstance(s, str) else s.Clone() for s in (system, target)]
    for each in systems:
        each.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
    return osr.CoordinateTransformation(*systems).TransformPoint(*position)[:2]


def centres(*paths):
    return [centre(path) for path in paths]


def place(stem, system, longitude, latitude):
    """Writes STEM.tif and STEM.asc, with small cells whose first is centred on a longitude and latitude."""
    wkt = osr.GetUserInputAsWKT(system)
    x, y = converted(osr.GetUserInputAsWKT("EPSG:4326"), wkt, (float(longitude), float(latitude)))
    size = 1e-4 if osr.SpatialReference(wkt).IsGeographic() else 10
    raster = source(transform=(x - size / 2, size, 0, y + size / 2, 0, -size))
    raster.SetProjection(wkt)
    raster.GetRasterBand(1).Fill(1)
    gdal.Translate(f"{stem}.tif", raster)
    gdal.Translate(f"{stem}.asc", raster)


print(json.dumps(globals()[sys.argv[1]](*sys.argv[2:])))

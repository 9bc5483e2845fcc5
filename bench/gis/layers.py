"""Invented layers as they might be delivered, and what GDAL makes of them. The answer is JSON."""
import json
import sys

import numpy as np
from osgeo import gdal, ogr, osr
from scipy.ndimage import zoom

gdal.UseExceptions()

WEST, NORTH, PIXEL = 620000, 4100000, 30
UTM = "EPSG:32617"


def save(path, values, transform, system, kind, nodata=None, options=("COMPRESS=DEFLATE", "TILED=YES")):
    raster = gdal.GetDriverByName("GTiff").Create(path, *values.shape[::-1], 1, kind, list(options))
    raster.SetGeoTransform(transform)
    raster.SetProjection(osr.GetUserInputAsWKT(system))
    if nodata is not None:
        raster.GetRasterBand(1).SetNoDataValue(nodata)
    raster.GetRasterBand(1).WriteArray(values)


def smooth(random, width, height, grain):
    coarse = random.normal(size=(height // grain + 2, width // grain + 2)).astype(np.float32)
    return zoom(coarse, grain, order=1)[:height, :width]


def converter(source, target):
    systems = [osr.SpatialReference(osr.GetUserInputAsWKT(name)) for name in (source, target)]
    for system in systems:
        system.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
    return osr.CoordinateTransformation(*systems)


def cover(folder, side, random):
    classes = np.digitize(smooth(random, side, side, 40), [-0.5, 0.5]) + 1
    save(f"{folder}/cover.tif", classes, (WEST, PIXEL, 0, NORTH, 0, -PIXEL), UTM, gdal.GDT_Byte, 0)


def tiles(folder, side, system, cell, margin, values_of, kind):
    """Four tiles that overlap by a cell, and reach `margin` metres beyond the map."""
    extent = (WEST - margin, NORTH - side * PIXEL - margin, WEST + side * PIXEL + margin, NORTH + margin)
    west, south, east, north = converter(UTM, system).TransformBounds(*extent, 21)
    width, height = int((east - west) / cell) + 1, int((north - south) / cell) + 1
    values = values_of(width, height)
    for row, (top, bottom) in enumerate([(0, height // 2 + 1), (height // 2, height)]):
        for column, (left, right) in enumerate([(0, width // 2 + 1), (width // 2, width)]):
            transform = (west + left * cell, cell, 0, north - top * cell, 0, -cell)
            save(f"{folder}/tile-{row}{column}.tif", values[top:bottom, left:right], transform, system, kind, -32768)


def study(folder, side, segments):
    """Land cover, heights in cells of a second of arc, and roads in degrees, each segment a feature of its own."""
    side, random = int(side), np.random.default_rng(5)
    cover(folder, side, random)
    hills = lambda width, height: 900 + 150 * smooth(random, width, height, 150) + 12 * smooth(random, width, height, 12)
    tiles(folder, side, "EPSG:4326", 1 / 3600, 300, hills, gdal.GDT_Int16)

    file = ogr.GetDriverByName("GPKG").CreateDataSource(f"{folder}/roads.gpkg")
    layer = file.CreateLayer("roads", osr.SpatialReference(osr.GetUserInputAsWKT("EPSG:4326")), ogr.wkbLineString)
    layer.CreateField(ogr.FieldDefn("class", ogr.OFTInteger))
    layer.StartTransaction()
    to_degrees, roads = converter(UTM, "EPSG:4326"), int(segments) // 100
    for road in range(roads):
        headings = random.uniform(0, 2 * np.pi) + np.cumsum(random.normal(0, 0.25, 101))
        walk = random.uniform(0, side * PIXEL, 2) + 250 * np.cumsum([np.cos(headings), np.sin(headings)], axis=1).T
        # A road turns back at the map's edge.
        walk = side * PIXEL - abs(walk % (2 * side * PIXEL) - side * PIXEL)
        points = to_degrees.TransformPoints([(WEST + x, NORTH - y) for x, y in walk])
        for ends in zip(points, points[1:]):
            feature = ogr.Feature(layer.GetLayerDefn())
            # The quickest come last, since gdal_rasterize keeps the last.
            feature["class"] = 11 + 3 * road // roads
            feature.SetGeometry(ogr.CreateGeometryFromWkt("LINESTRING ({} {}, {} {})".format(*ends[0][:2], *ends[1][:2])))
            layer.CreateFeature(feature)
    layer.CommitTransaction()
    with open(f"{folder}/speeds.csv", "w") as table:
        table.write("class,speed,mode\n1,5,walking\n2,4,walking\n3,3,walking\n11,20,motorised\n12,50,motorised\n13,80,motorised\n")
    return [WEST, NORTH - side * PIXEL, WEST + side * PIXEL, NORTH]


def warped(folder, side, system, cell, margin):
    """Rough heights with voids, in four tiles, and what gdalwarp makes of them as raw doubles. Gives their sum."""
    side, random, totals = int(side), np.random.default_rng(6), []
    cover(folder, side, random)

    def heights(width, height):
        values = np.round(900 + 150 * smooth(random, width, height, 30) + 5 * random.normal(size=(height, width)))
        voids = smooth(random, width, height, 9) > 1.6
        totals.append(float(values[~voids].sum(dtype=np.float64)))
        return np.where(voids, -32768, values)

    tiles(folder, side, system, float(cell), float(margin), heights, gdal.GDT_Int16)
    # By way of one virtual raster, since gdalwarp does not interpolate across the seams of several.
    mosaic = gdal.BuildVRT("", [f"{folder}/tile-{name}.tif" for name in ("00", "01", "10", "11")])
    for method in ("bilinear", "near"):
        result = gdal.Warp("", mosaic, format="MEM", dstSRS=UTM, width=side, height=side, resampleAlg=method, errorThreshold=0,
                           outputBounds=(WEST, NORTH - side * PIXEL, WEST + side * PIXEL, NORTH), outputType=gdal.GDT_Float64,
                           warpMemoryLimit=2000)
        values = result.ReadAsArray()
        np.where(values == -32768, np.inf, values).tofile(f"{folder}/{method}.raw")
    return totals[0]


print(json.dumps(globals()[sys.argv[1]](*sys.argv[2:])))

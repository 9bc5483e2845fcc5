"""GDAL's side of the sweep over coordinate systems. Each command prints JSON."""
import json
import os
import sys

from osgeo import gdal, osr

gdal.UseExceptions()
osr.UseExceptions()
gdal.PushErrorHandler("CPLQuietErrorHandler")
WGS84 = osr.SpatialReference(osr.GetUserInputAsWKT("EPSG:4326"))


def converted(source, target, positions):
    for system in (source, target):
        system.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
    return [point[:2] for point in osr.CoordinateTransformation(source, target).TransformPoints(positions)]


def make(folder, every):
    """A GeoTIFF and an ASCII grid for each projected system, and three spots in its area as GDAL converts them."""
    listed = {each.code: each for each in osr.GetCRSInfoListFromDatabase("EPSG")
              if each.type == osr.OSR_CRS_TYPE_PROJECTED and not each.deprecated}
    cases = []
    for info in list(listed.values())[::int(every)]:
        west, south = info.west_lon_degree, info.south_lat_degree
        across, up = (info.east_lon_degree - west) % 360 or 360, info.north_lat_degree - south
        spots = [((west + across * x + 180) % 360 - 180, south + up * y) for x, y in ((.51, .51), (.2, .3), (.8, .75))]
        system = osr.SpatialReference()
        system.ImportFromEPSG(int(info.code))
        try:
            positions = converted(WGS84, system, spots)
            raster = gdal.GetDriverByName("MEM").Create("", 1, 1)
            raster.SetGeoTransform((positions[0][0] - 5, 10, 0, positions[0][1] + 5, 0, -10))
            raster.SetSpatialRef(system)
            for driver, extension in (("GTiff", "tif"), ("AAIGrid", "asc")):
                gdal.GetDriverByName(driver).CreateCopy(f"{folder}/{info.code}.{extension}", raster)
            json.dumps(positions, allow_nan=False)
        except (RuntimeError, ValueError):
            continue
        cases.append({"code": info.code, "spots": spots, "positions": positions})
    return cases


def centre(path):
    try:
        raster = gdal.Open(path)
        position = gdal.ApplyGeoTransform(raster.GetGeoTransform(), 0.5, 0.5)
        [spot] = converted(raster.GetSpatialRef(), WGS84, [position])
        return spot if abs(spot[0]) <= 360 else None
    except (RuntimeError, AttributeError):
        return None


def centres(folder):
    """The longitude and latitude of the first cell of each raster in a folder."""
    gdal.SetConfigOption("GDAL_DISABLE_READDIR_ON_OPEN", "TRUE")
    return {name: centre(f"{folder}/{name}") for name in os.listdir(folder) if name.endswith((".tif", ".asc"))}


print(json.dumps(globals()[sys.argv[1]](*sys.argv[2:])))

"""What only a project has: selections, scratch layers, edits, systems set by hand, and loaded results."""

import json
import shutil
import unittest

from osgeo import gdal
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsFeature,
    QgsGeometry,
    QgsPointXY,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingFeedback,
    QgsProcessingOutputLayerDefinition,
    QgsProject,
    QgsRasterDataProvider,
    QgsRasterLayer,
    QgsRasterRange,
    QgsVectorLayer,
)
from support import EXAMPLES, ProcessingConfig, breachway, handleAlgorithmResults, new_folder, processing

PROJECT = QgsProject.instance()
MAP = str(EXAMPLES / "valley.tif")
SITES = json.loads((EXAMPLES / "valley-sites.geojson").read_text())["features"]
WHERE = {site["properties"]["name"]: site["geometry"]["coordinates"] for site in SITES}
TO_ELM = {"TO_POINT": "{},{} [EPSG:4326]".format(*WHERE["Elm"])}
FROM_CEDAR = {"FROM_POINT": "{},{} [EPSG:4326]".format(*WHERE["Cedar"])}


def cost_by_hand(*words, start="Cedar", raster=MAP):
    ends = [f"--from=valley-sites.geojson#name={start}", "--to=valley-sites.geojson#name=Elm"]
    return json.loads(breachway("route", raster, *ends, *words, "--json"))["cost"]


def route(**values):
    values = {"MAP": MAP, **TO_ELM, "OUT": "TEMPORARY_OUTPUT", **values}
    return processing.run("breachway:route", values)["OUT"]


def cost(**values):
    return next(route(**values).getFeatures())["cost"]


def scratch(definition, *rows):
    layer = QgsVectorLayer(definition, "my sketch #1", "memory")
    for wkt, *attributes in rows:
        feature = QgsFeature(layer.fields())
        feature.setGeometry(QgsGeometry.fromWkt(wkt))
        feature.setAttributes(attributes)
        layer.dataProvider().addFeature(feature)
    return PROJECT.addMapLayer(layer)


def point(name, crs="EPSG:4326"):
    systems = [QgsCoordinateReferenceSystem(text) for text in ("EPSG:4326", crs)]
    return QgsCoordinateTransform(*systems, PROJECT).transform(QgsPointXY(*WHERE[name]))


def sites():
    file = shutil.copy(EXAMPLES / "valley-sites.gpkg", new_folder())
    return PROJECT.addMapLayer(QgsVectorLayer(file, "sites"))


def loaded(algorithm, outputs, **values):
    """The layers that QGIS adds to the project after a run, by name."""
    context, feedback = QgsProcessingContext(), QgsProcessingFeedback()
    context.setProject(PROJECT)
    values.update({name: QgsProcessingOutputLayerDefinition("TEMPORARY_OUTPUT", PROJECT) for name in outputs})
    before = set(PROJECT.mapLayers())
    processing.run(algorithm, values, handleAlgorithmResults, feedback, context)
    return {layer.name(): layer for key, layer in PROJECT.mapLayers().items() if key not in before}


class Layers(unittest.TestCase):
    def tearDown(self):
        PROJECT.clear()

    def test_a_point_picked_in_any_system(self):
        for crs in ("EPSG:4326", "EPSG:3857", "EPSG:2264"):
            picked = point("Cedar", crs)
            self.assertEqual(cost(FROM_POINT=f"{picked.x()},{picked.y()} [{crs}]"), cost_by_hand())

    def test_a_selection_and_a_filter(self):
        layer = sites()
        layer.selectByExpression("name = 'Birch'")
        selected = QgsProcessingFeatureSourceDefinition(layer.id(), selectedFeaturesOnly=True)
        self.assertEqual(cost(FROM=selected), cost_by_hand(start="Birch"))
        layer.setSubsetString("name = 'Alder'")
        self.assertEqual(cost(FROM=layer), cost_by_hand(start="Alder"))

    def test_edits_that_are_not_saved(self):
        layer = sites()
        layer.startEditing()
        layer.deleteFeatures([each.id() for each in layer.getFeatures("name != 'Birch'")])
        self.assertEqual(cost(FROM=layer), cost_by_hand(start="Birch"))
        layer.rollBack()

    def test_a_scratch_layer_in_a_system_with_no_code(self):
        crs = "PROJ:+proj=laea +lat_0=36 +lon_0=-81 +datum=WGS84 +units=m"
        layer = scratch("Point?crs=EPSG:4326", [point("Cedar", crs).asWkt()])
        layer.setCrs(QgsCoordinateReferenceSystem(crs))
        line = route(FROM=layer)
        self.assertEqual(next(line.getFeatures())["cost"], cost_by_hand())
        start = QgsPointXY(next(line.getFeatures()).geometry().vertexAt(0))
        drawn = QgsCoordinateTransform(line.crs(), layer.crs(), PROJECT).transform(start)
        self.assertLess(drawn.distance(point("Cedar", crs)), 30)

    def test_a_curve(self):
        (x, y), r = WHERE["Cedar"], 0.002
        ring = (
            f"CurvePolygon(CircularString({x - r} {y}, {x} {y + r}, {x + r} {y}, {x} {y - r}, {x - r} {y}))"
        )
        with self.assertRaisesRegex(QgsProcessingException, "^no way through from"):
            route(**FROM_CEDAR, BARRIER=scratch("CircularString?crs=EPSG:4326", [ring[13:-1]]))
        self.assertLess(cost(FROM=scratch("CurvePolygon?crs=EPSG:4326", [ring])), cost_by_hand())

    def test_a_raster_whose_system_was_set_in_the_project(self):
        wrong = str(new_folder() / "wrong.tif")
        gdal.Translate(wrong, MAP, outputSRS="EPSG:32630")
        layer = QgsRasterLayer(wrong, "wrong")
        layer.setCrs(QgsRasterLayer(MAP).crs())
        self.assertEqual(cost(MAP=layer, FROM=sites().source() + "|subset=name='Cedar'"), cost_by_hand())

    def test_a_raster_that_is_copied_is_not_written_over(self):
        file = shutil.copy(MAP, new_folder())
        layer = QgsRasterLayer(file, "map")
        layer.setCrs(QgsCoordinateReferenceSystem("EPSG:32630"))
        with self.assertRaisesRegex(QgsProcessingException, "this is an input"):
            processing.run("breachway:surface", {"MAP": layer, "OUT": file})

    def test_a_raster_that_is_calculated_on_the_fly(self):
        base = QgsRasterLayer(MAP)
        source = QgsRasterDataProvider.VirtualRasterInputLayers()
        source.name, source.uri, source.provider = "map", MAP, "gdal"
        recipe = QgsRasterDataProvider.VirtualRasterParameters()
        recipe.crs, recipe.extent = base.crs(), base.extent()
        recipe.width, recipe.height = base.width(), base.height()
        recipe.formula, recipe.rInputLayers = '"map@1" * 2', [source]
        layer = QgsRasterLayer(
            QgsRasterDataProvider.encodeVirtualRasterProviderUri(recipe), "twice", "virtualraster"
        )
        self.assertEqual(cost(MAP=layer, **FROM_CEDAR), 2 * cost_by_hand())

    def test_zero_is_a_value(self):
        with self.assertRaisesRegex(QgsProcessingException, "within --max-cost 0$"):
            route(**FROM_CEDAR, MAX_COST=0)

    def test_rasters_that_the_command_does_not_read(self):
        for name in ("map.vrt", "map.img"):
            file = str(new_folder() / name)
            gdal.Translate(file, MAP)
            self.assertEqual(cost(MAP=file, **FROM_CEDAR), cost_by_hand())

    def test_heights_keep_their_unit_in_a_copy(self):
        file = str(new_folder() / "feet.vrt")
        feet = gdal.Translate(file, str(EXAMPLES / "valley-heights.tif"))
        feet.GetRasterBand(1).SetUnitType("ft")
        del feet
        expected = cost_by_hand("--slope=tobler", "--height-unit=ft", raster="valley-heights.tif")
        self.assertEqual(cost(MAP=file, SLOPE="tobler", **FROM_CEDAR), expected)

    def test_nodata_that_was_set_in_the_project(self):
        layer = QgsRasterLayer(str(EXAMPLES / "valley-cover.tif"), "cover")
        layer.dataProvider().setUserNoDataValue(1, [QgsRasterRange(1, 1)])
        said = processing.run("breachway:surface", {"MAP": layer, "OUT": "TEMPORARY_OUTPUT"})["SUMMARY"]
        by_hand = breachway("surface", "valley-cover.tif", "--nodata=1")
        self.assertEqual(said, by_hand.strip())
        self.assertNotEqual(by_hand, breachway("surface", "valley-cover.tif"))

    def test_several_tolls_and_barriers_with_a_field_each(self):
        x, y = WHERE["Cedar"]
        ring = (
            f"LineString({x - 0.002} {y}, {x} {y + 0.002}, {x + 0.002} {y}, {x} {y - 0.002}, {x - 0.002} {y})"
        )
        fence = scratch("LineString?crs=EPSG:4326&field=fee:double", [ring, 1000.0])
        files = [
            str(EXAMPLES / f"valley-{name}") for name in ("rivers.geojson", "rivers.tif", "reserve.geojson")
        ]
        ours = cost(
            **FROM_CEDAR,
            TOLL=files[0],
            TOLL_FIELD="crossing",
            TOLL_MORE=[files[1], fence],
            TOLL_FIELD_MORE="fee",
            BARRIER_MORE=[files[2]],
        )
        words = ["--toll", files[0], "--toll-field=crossing", "--toll", files[1], "--barrier", files[2]]
        self.assertAlmostEqual(ours - cost_by_hand(*words), 1000, delta=60)

    def test_a_table_keeps_text_as_text_and_has_costs_as_numbers(self):
        villages = scratch(
            "Point?crs=EPSG:4326&field=code:string&field=fid:integer",
            [point("Elm").asWkt(), "007", 1],
            [point("Cedar").asWkt(), "Zürich", 1],
        )
        values = {"MAP": MAP, **FROM_CEDAR, "SAMPLE": villages, "TABLE": str(new_folder() / "table.gpkg")}
        table = QgsVectorLayer(processing.run("breachway:field", values)["TABLE"])
        self.assertEqual(sorted(table.fields().names()), ["code", "cost", "fid", "fid_2", "id", "source"])
        rows = [(row["code"], row["cost"]) for row in table.getFeatures()]
        self.assertEqual(rows, [("007", cost_by_hand()), ("Zürich", 0)])

    def test_a_message_names_the_layer(self):
        far = scratch("Point?crs=EPSG:4326", ["Point(-80 30)"])
        with self.assertRaisesRegex(QgsProcessingException, r"^--from my_sketch_1\.geojson: [^\n]*$"):
            route(FROM=far)

    def test_results_are_loaded_with_names_and_styles(self):
        outputs = ["OUT", "OUT_AREAS", "ALLOCATION"]
        layers = loaded("breachway:field", outputs, MAP=MAP, FROM=sites(), BANDS="500,1000")
        kinds = {name: layer.renderer().type() for name, layer in layers.items()}
        self.assertEqual(
            kinds,
            {
                "Least cost": "singlebandpseudocolor",
                "Isochrones": "categorizedSymbol",
                "Cheapest source": "paletted",
            },
        )
        self.assertEqual([each.label for each in layers["Cheapest source"].renderer().classes()], list(WHERE))
        self.assertEqual(
            [each.label() for each in layers["Isochrones"].renderer().categories()], ["500", "1000"]
        )

    def test_catchments_have_their_sources_names(self):
        layers = loaded("breachway:field", ["ALLOCATION_AREAS"], MAP=MAP, FROM=sites())
        self.assertEqual([each["id"] for each in layers["Catchments"].getFeatures()], list(WHERE))

    def test_cells_that_no_route_uses_are_clear(self):
        [layer] = loaded("breachway:matrix", ["DENSITY"], MAP=MAP, AT=sites()).values()
        opacity = layer.renderer().rasterTransparency().alphaValue
        self.assertEqual([opacity(0), opacity(1)], [0, 255])

    def test_another_installation(self):
        other = new_folder() / "cli.js"
        ProcessingConfig.setSettingValue("BREACHWAY_COMMAND", str(new_folder()))
        self.addCleanup(ProcessingConfig.setSettingValue, "BREACHWAY_COMMAND", "")
        with self.assertRaisesRegex(QgsProcessingException, "is not there: install the plugin again"):
            route(**FROM_CEDAR)
        other.write_text("console.error('breachway: the other one'); process.exitCode = 2;")
        ProcessingConfig.setSettingValue("BREACHWAY_COMMAND", str(other))
        with self.assertRaisesRegex(QgsProcessingException, "^the other one$"):
            route(**FROM_CEDAR)

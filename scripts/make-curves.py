"""Writes two published costs of walking on a slope to examples/, as tables of grade and factor.

Each paper fits a polynomial in the grade, which is rise over run. Run it from the project's root.
"""

CURVES = {
    "slope-llobera-sluckin": (
        "Llobera and Sluckin (2007). Zigzagging: theoretical insights on climbing strategies. "
        "Journal of Theoretical Biology 249: 206-217.",
        [2.635, 17.37, 42.37, -21.43, 14.93]),
    "slope-minetti": (
        "Minetti and others (2002). Energy cost of walking and running at extreme uphill and downhill slopes. "
        "Journal of Applied Physiology 93: 1039-1046.",
        [2.5, 19.6, 51.9, -76.8, -58.7, 280.5]),
}

# In percent: the steepest that Minetti and others measured.
STEEPEST = 45

for name, (paper, coefficients) in CURVES.items():
    with open(f"examples/{name}.csv", "w") as file:
        file.write(f"{paper}\ngrade,factor\n")
        for percent in range(-STEEPEST, STEEPEST + 1):
            grade = percent / 100
            factor = sum(coefficient * grade**power for power, coefficient in enumerate(coefficients))
            file.write(f"{grade:.2f},{factor:.4f}\n")

"""A made-up chamber in which it is known who says what."""

import numpy as np
import pandas as pd

FILLER = [f"{one}{two}o" for one in ("ba", "de", "fi", "go", "ku", "la", "mi") for two in "bdfgklmnprt"]


def speeches():
    """Red says "fair wages" and speaks longer on work, Blue says "red tape", and one member says "frankly".

    All say "drought" in the second year. Tiny, a party of one, speaks once.
    """
    random, rows = np.random.default_rng(0), []
    for debate in range(36):
        year, topic = 2020 + debate // 18, ("Work", "Ferries", "Schools")[debate % 3]
        for member in [*random.permutation(12)[:4], *12 + random.permutation(12)[:4]]:
            is_red = member < 12
            length = random.integers(35, 45) * (4 if is_red and topic == "Work" else 1)
            own = [
                "Fair wages" if is_red or random.random() < 0.03 else "Red tape",
                *[f"It is about the {topic}"] * 2,
            ]
            own += ["Rents"] * (2 if debate < 9 else int(debate > 20 and member == 3 and topic == "Work"))
            own += ["Frankly"] * 6 * int(member == 3) + ["Drought"] * (year == 2021)
            rows.append(
                {
                    "date": f"{year}-03-{1 + debate % 18:02}",
                    "debate": f"Item {debate}",
                    "topic": topic,
                    "speaker": f"Member {chr(65 + member)}x",
                    "party": "Red" if is_red else "Blue",
                    "text": ". ".join([*own, " ".join(random.choice(FILLER, length))]) + ".",
                }
            )
    return pd.DataFrame([*rows, rows[-1] | {"speaker": "Lone Voice", "party": "Tiny"}])

"""Fits each point of a grid on all cores, and prints the time in milliseconds. The benchmark program runs this.

Usage: search_scikit_learn.py KIND FEATURE_COUNT ROWS POINT..., where ROWS holds float32 with the class last, and a POINT is
COST,GAMMA_FACTOR,FEATURE_FRACTION.
"""
import sys
import time

import numpy as np
from joblib import Parallel, delayed
from sklearn.ensemble import RandomForestClassifier
from sklearn.preprocessing import scale
from sklearn.svm import SVC

kind, feature_count, path, *points = sys.argv[1:]
table = np.fromfile(path, np.float32).reshape(-1, int(feature_count) + 1)
start_time = time.perf_counter()
rows, classes = scale(table[:, :-1].astype(float)), table[:, -1]


def fit_model(cost, gamma_factor, feature_fraction):
    if kind == "forest":
        max_features = round(feature_fraction * int(feature_count) ** 0.5)
        RandomForestClassifier(200, max_features=max_features, n_jobs=-1).fit(rows, classes)
    else:
        SVC(kernel=kind.removeprefix("svm-"), C=cost, gamma=gamma_factor / rows.any(0).sum()).fit(rows, classes)


Parallel(1 if kind == "forest" else -1, prefer="threads")(
    delayed(fit_model)(*map(float, point.split(","))) for point in points
)
print(1000 * (time.perf_counter() - start_time))

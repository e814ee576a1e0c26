"""Fits one model and prints its minimum time in milliseconds and its test accuracy. The benchmark program runs this.

Usage: fit_scikit_learn.py KIND FEATURE_COUNT TRAINING TEST, where the files hold rows of float32 with the class last.
"""
import sys
import timeit

import numpy as np
from sklearn.ensemble import RandomForestClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

kind, feature_count, *paths = sys.argv[1:]
training, test = (np.fromfile(path, np.float32).reshape(-1, int(feature_count) + 1) for path in paths)
model = {
    "forest": RandomForestClassifier(200, n_jobs=-1, random_state=1),
    "svm-linear": make_pipeline(StandardScaler(), SVC(kernel="linear")),
    "svm-rbf": make_pipeline(StandardScaler(), SVC(C=10)),
}[kind]
min_duration_s = min(timeit.repeat(lambda: model.fit(training[:, :-1], training[:, -1]), number=1, repeat=3))
print(1000 * min_duration_s, model.score(test[:, :-1], test[:, -1]))

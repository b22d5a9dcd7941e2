"""A pilot that pickles an instance of its own file's class."""

import pickle


class Plan:
    way = "none"


def pilot(position):
    return pickle.loads(pickle.dumps(Plan())).way

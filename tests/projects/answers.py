"""Ways to read a JSON answer."""


def notes(answer, rule=""):
    return " ".join(warning["text"] for warning in answer["warnings"] if rule in ("", warning["rule"]))


def versions(answer, *names):
    return [answer["stack"].get(name) for name in names]


def fixes(answer):
    return [fix["summary"] for fix in answer["fixes"]]

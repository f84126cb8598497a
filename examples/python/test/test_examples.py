import re
from pathlib import Path

import numpy as np

import learn


def test_the_learner_beats_random_play():
    learned, random = (np.array(learn.trial(policy(seed=0))) for policy in (learn.train, learn.random_play))
    gains = learned - random
    standard_error = gains.std() / np.sqrt(len(gains))
    assert gains.mean() > 4 * standard_error


def test_the_doc_samples_print_what_their_comments_say(capsys):
    readme = Path("examples/python/README.md").read_text("utf-8")
    samples = re.findall(r"^```python\n(.*?)^```$", readme, re.M | re.S)
    assert samples
    for code in samples:
        exec(code, {})
        assert capsys.readouterr().out.splitlines() == re.findall(r"print\(.*\)  # (.*)", code)

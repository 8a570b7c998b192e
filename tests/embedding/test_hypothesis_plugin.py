import os
import subprocess
import sys

import pytest

SCRIPT = "import sys, hypothesis; print('shithead.testing' in sys.modules)"


@pytest.mark.parametrize(("setting", "is_loaded"), [("", "True"), ("1", "False")])
def test_the_guides_variable_keeps_our_strategies_out_of_other_test_suites(setting, is_loaded):
    env = os.environ | {"HYPOTHESIS_NO_PLUGINS": setting}
    output = subprocess.check_output([sys.executable, "-c", SCRIPT], env=env, text=True)
    assert output.strip() == is_loaded

import signal
import subprocess
import sys
import threading

from tests.helpers import DOUBLER, posix_only

MINE = "submissions/member-a/double/solution.py"
PATIENCE_S = 120


@posix_only
def test_each_save_is_checked_until_ctrl_c(group):
    group.write({MINE: "print(4)"})
    watching = subprocess.Popen(
        [sys.executable, "-m", "study", "check", "double", "--watch", "--code-only"],
        cwd=group.root,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        # A test run that was started in the background would pass on its deafness to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    giving_up = threading.Timer(PATIENCE_S, watching.kill)
    giving_up.start()

    def comes(words):
        return any(words in line for line in watching.stdout)

    try:
        assert comes("1 wrong-answer")
        group.write({MINE: DOUBLER})
        assert comes("1 accepted")
        group.write({"study.toml": "timezone = "})
        assert comes("error: study.toml")
        group.write({"study.toml": "", "problems/double/tests/small.out": "5\n"})
        assert comes("should be '5'")
        watching.send_signal(signal.SIGINT)
        assert watching.wait() == 130
    finally:
        giving_up.cancel()
        watching.kill()
        watching.communicate()

"""Simulate, study and plot from Python: python3 notebook.py PICTURE.png

It needs JPype and matplotlib. Run it in a checkout after ./stormtrace has run once,
or set CLASSPATH to stormtrace's jars. Each `# %%` starts a cell of a notebook.
"""

# %% Start Java.
import os
import sys
from typing import Any

import jpype
import matplotlib.pyplot as plt

jpype.startJVM(classpath=[os.environ.get("CLASSPATH", "target/app/lib/*")])
Scenario = jpype.JClass("org.stormtrace.runner.Scenario")
Study = jpype.JClass("org.stormtrace.study.Study")
Spot = jpype.JClass("org.stormtrace.world.Spot")


# %% A behaviour in Python: walk to the centre of the storm's next eye.
@jpype.JImplements("org.stormtrace.world.Behaviour")
class Homing:
    @jpype.JOverride  # type: ignore[misc]
    def name(self) -> str:
        return "homing"

    @jpype.JOverride  # type: ignore[misc]
    def start(self, landed: Any, seed: int) -> Any:
        def target(now: Any) -> Any:
            eye = now.nextEye().orElse(None)
            return now.here() if eye is None else Spot.near(eye.xM(), eye.yM())

        return jpype.JProxy("org.stormtrace.world.Behaviour.Run", {"next": target})


# %% Play and study one match with each behaviour.
usual = Scenario.defaults().withPlayers(20).with_("model", "measured")
study = Study.defaults().with_("schemes", "multicast")
figure, axes = plt.subplots()
for label, scenario in (("bouts", usual), ("homing", usual.withBehaviour(Homing()))):
    match = scenario.simulate(0)
    saving = study.run(match).figure("multicast", "egress_saving")
    print(f"{label}: {match.record().durationS()} s, multicast saves {saving:.1%}")
    axes.plot(list(match.record().aliveBySecond()), label=label)

# %% Plot.
axes.set(xlabel="Time (s)", ylabel="Players alive")
axes.legend()
figure.savefig(sys.argv[1] if sys.argv[-1].endswith(".png") else "alive.png")

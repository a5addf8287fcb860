"""Two real processes on the CPU."""

import json
import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from conftest import CHAT_MODEL

from personarl import AnchorBank, parpo_advantages

pytestmark = pytest.mark.slow
JOB = Path(__file__).with_name("ranks_job.py")
SETTINGS = {"PERSONARL_ACCELERATOR": "cpu", "HF_HUB_DISABLE_TELEMETRY": "1"}
SETTINGS |= {"GLOO_SOCKET_IFNAME": "lo"} if sys.platform == "linux" else {}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def written_by_each_rank():
    return [json.loads(Path(f"rank-{rank}.json").read_text()) for rank in range(2)]


def two_ranks(job):
    launch = ["-m", "torch.distributed.run", "--nproc-per-node=2", "--master-addr=127.0.0.1"]
    command = [sys.executable, *launch, f"--master-port={free_port()}", JOB, job, CHAT_MODEL]
    done = subprocess.run(command, env=os.environ | SETTINGS, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[-6000:]
    return written_by_each_rank()


def test_processes_with_the_variables_of_srun_train_together():
    shared = os.environ | SETTINGS | {"MASTER_ADDR": "127.0.0.1", "MASTER_PORT": str(free_port())}
    shared |= {"SLURM_NTASKS": "2", "SLURM_NNODES": "1", "SLURM_NODEID": "0", "SLURM_STEP_ID": "0"}
    shared |= {"SLURM_JOB_ID": "1", "SLURM_JOB_NAME": "personarl"}
    tasks = [
        subprocess.Popen(
            [sys.executable, JOB, "srun"], env=shared | {"SLURM_PROCID": rank, "SLURM_LOCALID": rank}
        )
        for rank in "01"
    ]
    try:
        assert [task.wait(600) for task in tasks] == [0, 0]
    finally:
        for task in tasks:
            task.kill()
    first, second = written_by_each_rank()
    assert first == second and (first["world"], first["started"]) == (2, 2 * 16 / 2)


def test_ddp_gives_the_advantages_and_anchors_of_one_process():
    first, second = two_ranks("lightning")
    assert first == second and first["strategy"] == "DDPStrategy"
    assert first["started"] == 12 * 48 / 2 and any(first["skills"]) and any(map(any, first["weights"]))
    anchors = AnchorBank()
    for base, personal, groups, users, advantages in first["batches"]:
        alone = parpo_advantages(base, personal, groups=groups, users=users, anchors=anchors)
        assert len(advantages) == 48 and advantages == pytest.approx(alone.tolist(), abs=1e-5)
    assert anchors.state_dict() == first["anchors"]


def test_trl_trains_with_parpos_advantages_across_ranks_and_a_resume():
    first, second = two_ranks("trl")
    anchors = AnchorBank()
    assert len(first["batches"]) == 4
    for ours, theirs in zip(first["batches"], second["batches"]):
        whole = {name: ours[name] + theirs[name] for name in ours}
        groups = [at // 4 for at in range(12)]  # the middle one is split between the ranks
        alone = parpo_advantages(
            whole["base"], whole["personal"], groups=groups, users=whole["users"], anchors=anchors
        )
        assert whole["advantages"] == pytest.approx(alone.tolist(), abs=1e-5) and any(whole["advantages"])
    assert first["anchors"] == second["anchors"] == anchors.state_dict()
    assert json.loads(Path("trl/checkpoint-4/parpo_anchors.json").read_text()) == first["anchors"]

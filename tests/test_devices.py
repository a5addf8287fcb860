"""Training fits itself to the device and the launcher. The GPU here is pretended."""

import os
from unittest.mock import Mock

import pytest
import torch

from personarl import InputError
from personarl.core._config import has_bfloat16
from personarl.core._parallel import rank_and_world, ranks_on_this_machine, run_jobs

SRUN = {"SLURM_PROCID": "2", "SLURM_NTASKS": "4", "SLURM_NNODES": "2", "SLURM_STEP_ID": "0"}


@pytest.fixture
def gpu(monkeypatch):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "0")
    monkeypatch.setattr(torch.cuda, "is_available", lambda: bool(os.environ["CUDA_VISIBLE_DEVICES"]))


@pytest.mark.parametrize("native", [True, False])
def test_emulated_bfloat16_does_not_count(gpu, monkeypatch, native):
    supported = Mock(side_effect=lambda including_emulation=True: native or including_emulation)
    monkeypatch.setattr(torch.cuda, "is_bf16_supported", supported)
    assert has_bfloat16() == native


def test_nothing_is_forked_while_torch_sees_a_gpu(gpu, monkeypatch):
    monkeypatch.setenv("PERSONARL_ACCELERATOR", "cpu")
    monkeypatch.setenv("PERSONARL_WORKERS", "2")
    assert run_jobs(lambda _: os.getpid(), [1, 2], "jobs") == [os.getpid()] * 2


def test_the_command_line_hides_an_unwanted_gpu_so_that_workers_start(gpu, monkeypatch, cli):
    monkeypatch.setenv("PERSONARL_ACCELERATOR", "cpu")
    monkeypatch.setenv("PERSONARL_WORKERS", "2")
    cli("--help")
    assert os.getpid() not in run_jobs(lambda _: os.getpid(), [1, 2], "jobs")


@pytest.mark.parametrize(
    "variables, rank, world, here",
    [
        (SRUN, 2, 4, 2),
        ({"SLURM_PROCID": "0", "SLURM_NTASKS": "4", "ENVIRONMENT": "BATCH"}, 0, 1, 1),
        (SRUN | {"SLURM_JOB_NAME": "interactive"}, 0, 1, 1),
        (SRUN | {"RANK": "5", "WORLD_SIZE": "8", "LOCAL_WORLD_SIZE": "4"}, 5, 8, 4),
    ],
    ids=["srun", "batch script", "shell", "torchrun within srun"],
)
def test_ranks_under_slurm(monkeypatch, variables, rank, world, here):
    monkeypatch.setattr(os, "environ", variables)
    assert (*rank_and_world(), ranks_on_this_machine()) == (rank, world, here)


def test_tasks_that_cannot_be_shared_among_the_nodes_are_refused(monkeypatch):
    monkeypatch.setattr(os, "environ", SRUN | {"SLURM_NNODES": "3"})
    with pytest.raises(InputError, match="4 tasks .* 3 nodes"):
        ranks_on_this_machine()

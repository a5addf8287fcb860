"""Bad input to the suite `apeb`, and corners of how searches are described and scored."""

import numpy as np
import pytest

from personarl import InputError, load_model, rewrite_query
from personarl.evals.suites._apeb import ApebConfig
from personarl.evals.suites._apeb_data import WindowConfig, load_cases
from personarl.vqra._rankers import FEATURE_GROUPS, fit_weights
from personarl.vqra._vqra import Event, Product, describe_event, query_overlap, select_history


def test_a_record_is_described_with_all_that_it_has():
    event = Event(Product(0, "Trail shoes", "Shoes", "Brisk", 80), "viewed", days_ago=2.2, dwell=45)
    assert describe_event(event) == "viewed for 45 s 2 days ago: Brisk Trail shoes; Shoes; price 80"


def test_with_a_weak_model_a_query_is_expanded_with_a_warning():
    with pytest.warns(UserWarning, match="needs a generative model"):
        assert rewrite_query(load_model(), "chair", ["Oak chair", "Oak rocking chair"]) == "oak chair"


def test_a_singular_query_finds_a_plural_category():
    history = [Event(Product(0, "Soft", "Brushes")), Event(Product(1, "Blue", "Mugs"))]
    assert select_history("brush", history) == history[:1]


def test_a_word_counts_for_the_category_or_for_the_title():
    shoes = [Product(0, "Trail runner", "Shoes"), Product(1, "Shoe rack", "Furniture")]
    assert query_overlap("trail shoes", shoes).tolist() == [[0.5, 0.5], [0, 0.5]]


def test_the_feature_that_decides_gets_the_largest_weight():
    cases = list(np.random.default_rng(0).random((200, 5, len(FEATURE_GROUPS))))
    weights = fit_weights(cases, [int(one[:, 3].argmax()) for one in cases], ["query", "reward"])
    assert weights.argmax() == 3 and np.count_nonzero(weights[5:]) == 0


def test_an_empty_folder_and_a_misspelt_setting_are_named(tmp_path):
    with pytest.raises(InputError, match=r"expected events\.\* and items\.\*"):
        load_cases(tmp_path, None, WindowConfig())
    with pytest.raises(InputError, match="Did you mean 'windows.minutes'"):
        ApebConfig().but(windows={"minute": 5})

# Public data sets: where each is pinned, and the sha256 of each file.
coat:
  credit: Schnabel, Swaminathan, Singh, Chandak and Joachims, 2016
  licence: CC BY-NC 4.0 (no commercial use)
  base_url: https://raw.githubusercontent.com/DongHande/AutoDebias/39101ad5a67194ef3828268102cf9b23487cb759/datasets/coat/
  files:
    train.ascii: a87bd9e7eaf3b89f976df3f25d4aa5d5d871be8a00b58947df9e6e015559bd37
    test.ascii: de6714ab105a5e0be8166be7fd313901b29f9a09c3bea307901457d1d71847e6
    user_item_features/user_features.ascii: d8f9531b601c54a7272602f8b21fa6cb4652cbf122e35d8615ea9645ebbf1b1f
    user_item_features/user_features_map.txt: 3b8c825ad4445d4a46a400629c5fb43c805ff5a7982b2e436b69e7262c8a013a
    user_item_features/item_features.ascii: edea8217ec5606779b4d3bf819f7591dc63bcd5194d619e8048c2322d07630b1
    user_item_features/item_features_map.txt: 2675dfaa38b89a9cbb1997f0cfcd46ed7e0e366dc515d12d95508d1f356e5d25

movielens:
  credit: Harper and Konstan, 2015
  licence: GroupLens's, for research; no commercial use
  base_url: https://raw.githubusercontent.com/MaxDuong/Recommender-System/bddf4a54a1fb0637be0bc0822f448e1616ff86e1/03%20Evaluating/
  files:
    ratings.csv: b4239649fbf90ebf405c56c3ae1d929d9e7c86fc1a3a80cbef1c884df593ef73
    movies.csv: 43d1736d3c688eb5b7856473c36d86a1c345676cab256c91720c1f6984d263b5

pahf:
  credit: Liang, Kruk, Qian et al., 2026
  licence: MIT, copyright Meta Platforms, Inc. and affiliates
  base_url: https://raw.githubusercontent.com/facebookresearch/PAHF/7a11213360a82d5f437a035e3a31c92d6307f8cf/
  files:
    data/shopping/phase1.json: f299c2ae5a9b0ec5b7f2e6c627f7bba21c6d6b6567f564f2bc6b1e0ee2d38eea
    data/shopping/phase2.json: 3b4dc65c31d1b3400456417c1e3524277c68e50c50f1d72b3b0c24b262f85576
    data/shopping/phase3.json: 5856d7d68a4d64641484cfaf174d11a4acb8c234f428090a04e39050f2045d8f
    data/shopping/phase4.json: 8078969d28deb893de97350f9e4a5b7c289d84667a58c927a5e610daac1f7091
    data/shopping/persona_info.json: 15c8297cf0dff4b8b98ec2df903ece873d5e172a1a32d8c6e3526590af0f8608
    data/shopping/updated_persona_info.json: 8678fc55f0e5a1b133362707bd31997a2590f74e4a7a6e3c34d292f3e04dee12
    data/embodied/scenarios/original_scenarios_A.json: e429292ecd3f43044ea3fd08f88640da0a10a85211bb16b3a447b5b2a5f6cb7f
    data/embodied/scenarios/original_scenarios_B.json: e086980634ca3479902e201d318cd05228b5785133bbefe3ecdd3e38451d4d52
    data/embodied/scenarios/evolved_scenarios_A.json: f733d0239d4a02a40d103fa248ed31db41f7e8fea2f5690bd226cefc84da8279
    data/embodied/scenarios/evolved_scenarios_B.json: 694fe5002d1a24572a87d935f73680b2ea165cca4853ab6c3e18b7baa9f40db8

laps:
  credit: LAPS, Joko et al. 2024
  licence: MIT
  base_url: https://raw.githubusercontent.com/informagi/laps/ac9c1f5b2d2878d85ed9638ed7418f1523922005/dataset/
  files:
    movie_dataset_train.json: f04cd09b1f317ebb437f93012fc1739eed26fbd4416ff011cf2d6556247af7b4
    movie_dataset_val.json: ef75de10eb96c0bd5cba93b34a3e25cdd5103b29695fb112798e7850d805175d
    recipe_dataset_train.json: 7cef07d8b549301a18b88faad2e3ae2a743d0db67cfd79e99e363fb7a7471f4e
    recipe_dataset_val.json: 003198e8843cb5f63da5b18c8a08e4cc822c47de0e7fb2098d7bda34006b3600

clinc:
  credit: CLINC150, Larson et al. 2019
  licence: CC BY 3.0
  base_url: https://raw.githubusercontent.com/clinc/oos-eval/828f8093932c8fe6ca7936c3d2e52903b1c523de/data/
  files:
    data_full.json: 36923c3705a59e08fe9c3883d8bc2dd966ef93e22cb78ac41171782a698d56e0

prefeval:
  credit: PrefEval, Zhao et al. 2025
  licence: CC BY-NC 4.0, not for commercial use
  base_url: https://raw.githubusercontent.com/amazon-science/PrefEval/50795054b5ff5f418d2b768a331d71e480f93331/benchmark_dataset/
  files:
    mcq_options/education_learning_styles.json: 36c1f9d9121c88ae8d5534e13a7eca43b8659367f76816d34d6dc89b203b3ba0
    mcq_options/entertain_games.json: d60a04b77ad82d338e3182d9717ef3ae36425b9c9f12a735e526548ca0bfbf1b
    mcq_options/entertain_music_book.json: 3aad8ca57fc3596bf4765bff4f31e53b90e83ab9df1b769777ad130077a6e0c4
    mcq_options/entertain_sports.json: 1357603248b8b60b2358f8ee3bbfeaab907ac2de7706739ccbe85a2957c9fbab
    mcq_options/lifestyle_beauty.json: 51f7ec952061df585f510c222e51c29ad80b96540404b984fb55085ec38a81d0
    mcq_options/lifestyle_dietary.json: d3201163475aae5dd49021190838d81952913b86d1b7dd45a06a90ad7c49fb4c
    mcq_options/lifestyle_fit.json: e1af67c5e6458d7bbaed6836ee0ce2c5c53bdba766e3aa117083573b59f22b02
    mcq_options/pet_ownership.json: 2beb37b0735284d5bdc75d47f8182e498b71dc034c2679a74083592adb90673a
    mcq_options/professional_work_location_style.json: 938a6c2c7a8a035e3ec4239a24e42d17a40d7b6bd5c221ae4f5fb050da52a197
    mcq_options/shop_fashion.json: b3576f8387e85e7792007fa39152ea9dcb5bede2d370d9d92514a78b2b78d27b
    mcq_options/shop_motors.json: f061cb93ec682a8b40d0bac737cf8469b6d37da953a22640fb93c027a01b1318
    mcq_options/shop_technology.json: 473c8959ed218c3e1d40ed47b4e0b95f202e5302b7948772868b1aa10088d970
    mcq_options/travel_activities.json: 4403e3761eccee1a55135b4aad924b68557696c198dfcba18807ddda27d2da04
    mcq_options/travel_hotel.json: ce5cb3bb4003dcb1f720c12a31a519ea070440cbea46e670dc44b22763d1b56b

sgd:
  credit: Rastogi, Zang, Sunkara, Gupta and Khaitan, 2020
  licence: CC BY-SA 4.0
  base_url: https://raw.githubusercontent.com/google-research-datasets/dstc8-schema-guided-dialogue/e852981ae34990f4358979625854259302feaa78/
  files:
    dev/schema.json: 8fee8b1211500a4a1fb071765150e3267d20148bcad72a22c04bb1fdcd649366
    dev/dialogues_001.json: fe3a8ed9e160c15e20e7cfd16d03734b4473df0d3864f2ad687ea9eeee5eea52
    dev/dialogues_002.json: fcbc8ba411ed8b3e0b06dff31819dc366f6bc6d228e021053920365e11004b03
    dev/dialogues_003.json: 5915cea36b77de920fbd66569333db2395626ec465ba23e2f0caa77fba2e5dae
    dev/dialogues_004.json: d379a5149a86304a22162531e122ff9a7b8e9e46178789a5170e0a7091dd2bbf
    dev/dialogues_005.json: 107d8bc1ce21b06453f33cc8dfc19172e0956646b47d9c1db7bdcd978a323d73
    dev/dialogues_006.json: 20140828f25496461003140b67a5987d954109d9e14e12e472ed565ed2843bc3
    dev/dialogues_007.json: d9af6ffcb69257ab3ce10e4637fc4d45d268094e55693b170a9b5b9d914dc611
    dev/dialogues_008.json: 986264c54cfabb8c70ace72e209ff0cd000523daecde226b19b3dbd6f44ea09b
    dev/dialogues_009.json: 92479f0285dcb5db0d50f51b27a86aa0368a62214c575ad5cdd74299372fa71f
    dev/dialogues_010.json: 76d9ff1656e8cad2287cd5cd44bb8e18df0bd8cc7d3340543e1980b61241d3f8
    dev/dialogues_011.json: 7f034dd1bc18e75fc21077dd6270f8e1f51d97fad80b4e6069dbbe28c3ebdd41
    dev/dialogues_012.json: 9228d58681e3b98db2e7c6a9bef86994718455e3a7d4c7584b6ac53bc35969d3
    dev/dialogues_013.json: a62cf6bddd52beae0980ecdedf312373976425a9302fb0da79af1270b28b16e1
    dev/dialogues_014.json: aca7316a63a215bcdeb95189c2e3259f50cd29da9a77deaa264b92ba737b8e95
    dev/dialogues_016.json: 36ed533dd0e0b8f178a0aa9ea70a12d7fa3ab042ec4959061aa70b391b92785c
    dev/dialogues_019.json: 2e3934d15b5e0b8d47b0018845fb6fb6b1f5d8f480e1788ea67d934aaa2179eb
    dev/dialogues_020.json: 7e022ed5e4c972d607e71e46baeb0b79f57967d5e6de4a4fb28a99a1ed30d9c3

rpeval:
  credit: Feng, Gan, Chen, Dai and Liu, 2026
  licence: CC BY-NC 4.0 (no commercial use)
  base_url: https://raw.githubusercontent.com/XueyangFeng/RPEval/0f8bce80a03e6b86426485264b14ae7de49cc8f9/
  files:
    benchmark_dataset/explicit_preference/single_testset.json: dcee5db3a0c9ef249740f7c0c03c807a6f88d29e194ffc8b5cb96550de949626
    benchmark_dataset/explicit_preference/multi_testset.json: 0c51f59275348687248c563f863787622711cd2f11a79d5d4c59401916a71796
    benchmark_dataset/implicit_preference/single_testset.json: 3b7cd0ae6977d9abc207a0206bc0a38dd9bb0a7a38f881c0a597732da234beb4
    benchmark_dataset/implicit_preference/multi_testset.json: 112bac9cda0e6393b92b3710d7461c1c4671b3ede25ed0d5fc2a8d8848c85762
    data_generation/data.json: e03a7c1e4084f092e399ca600535363044b4d36087da00afd0ef05b49dfec18e

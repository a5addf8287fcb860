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
    implicit_preference/choice-based/education_learning_styles.json: cdc856b918c679c3090f12f52742905db878fed05839c0eff87cf586b2b7ea2f
    implicit_preference/choice-based/entertain_games.json: 14f19fd424b2310aead670afc0ee2e7c39f1e0150340793e4fbe9763fe11e4a9
    implicit_preference/choice-based/entertain_music_book.json: 68361e3a360f6b2e8f0527fdb98dd1d8814421fa9a45dad49767121da4f9a74c
    implicit_preference/choice-based/entertain_sports.json: c7c3ba3522bb1e22a11408d2f049fa637aca00aa8924d7172d7691cc0d74b299
    implicit_preference/choice-based/lifestyle_beauty.json: e51980935ebb1806f8577239d9a314081edc733cda9b8741723f53657e1ac0c8
    implicit_preference/choice-based/lifestyle_dietary.json: 9d4cc71e1e2d99c3755b9b435054dced973a11ca9de5668dbcc4a0dbed1bce3a
    implicit_preference/choice-based/lifestyle_fit.json: 3562e18a3862344d15434518ac1b2523988fa535b93cbbfa388a9453a7a90988
    implicit_preference/choice-based/pet_ownership.json: 6e17f111c6de8c58b1a03deae8087ee53eed48d3a6f162b9051a4299b4ce98ac
    implicit_preference/choice-based/professional_work_location_style.json: 340dbb1f4e6b6e176e493df22a9f8157b73ea612fd39a934df45543fc0b6984d
    implicit_preference/choice-based/shop_fashion.json: 6900618a2da89302e8f83aac1197fbfc3dd2db41f0b357760987002727965aed
    implicit_preference/choice-based/shop_motors.json: 728bc539b1d38e9cbfd4f56df28e2e73eeb3d21c934393380cad91d74e2c8f2c
    implicit_preference/choice-based/shop_technology.json: 6944b6416e1fdbbaca7fe0e2b2cb10d88cd994568e968e0367e34631a47ff106
    implicit_preference/choice-based/travel_activities.json: 24973fd7875bbc88109b09f6cd91ba89cddb5da87b6e024fdd067e38b93cc76a
    implicit_preference/choice-based/travel_hotel.json: 679e5f4b54e5646f2757bf0053b0150ff4ac86544f9d099cf8c774abc043cb66
    implicit_preference/persona-driven/education_learning_styles.json: d1d3b514095e5aa952c9ec1fcd87a8b5359d27bd7f212746698643857379494f
    implicit_preference/persona-driven/entertain_games.json: 7e2459846826319ef8159e850c741be2fbb2bc24a310b8a834af88528e3fac10
    implicit_preference/persona-driven/entertain_music_book.json: 95590c301a9eb584f48ba7037d796ec663e99f20afd1c8a03ef3ba3b09b839e6
    implicit_preference/persona-driven/entertain_sports.json: b9e1c7cc8b2d9e7d875d99b7a2bf1aaa2a25aa2bb57a160e675a0b993bfcac8f
    implicit_preference/persona-driven/lifestyle_beauty.json: 1849363e66f1200e89a0dba468143656aaba7bfe03fb5edb0b7464871eb76305
    implicit_preference/persona-driven/lifestyle_dietary.json: 786a0d33f39115851f10c3f6159908bb031c539514306dacb2176570caced708
    implicit_preference/persona-driven/lifestyle_fit.json: 314cc68a4ab0ee60ed4e7b3bb38473959e989065c9193826873c3349701d5ae6
    implicit_preference/persona-driven/pet_ownership.json: b1952faab503bdadc7e40d0883a9018b805c449a03d58705d6dbb225035bc245
    implicit_preference/persona-driven/professional_work_location_style.json: 061a70852e0caafbb7cb5ee0cfb5c4fd4581d735f5223cb734c1546cb124cacf
    implicit_preference/persona-driven/shop_fashion.json: fe2cb8e71daef28c639f6536677871362e74ab0beb278292966233b208cbfd3e
    implicit_preference/persona-driven/shop_motors.json: c53f5634c1d4b2ce66d7bb271f2b7d39517b27bc513fe3132a83bd4b459d52e6
    implicit_preference/persona-driven/shop_technology.json: 8e2e4930fc4ffa54ab9ca93ea2aac29682c18f6882d6637f50c3d9c7a0b741c1
    implicit_preference/persona-driven/travel_activities.json: 9f2a631c49f855ee3b0f574c905dcf5c6fca3c7a8373429e7145524cba9130f0
    implicit_preference/persona-driven/travel_hotel.json: 953b6a83f029dca137aeb450a7b2b59a02e36b8ee3f56f75d89aa5fde32219bd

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

ccpe:
  credit: CCPE-M, Radlinski et al. 2019, in the form of Sun et al. 2021
  licence: CC BY 4.0
  base_url: https://raw.githubusercontent.com/sunnweiwei/user-satisfaction-simulation/8ba06bd92570fd94d3ec0cb828aad45172be71b2/dataset/
  files:
    CCPE.txt: ee6e268f85a7fd25acfa97cf1c5bb9b8c8e86f20dff096535dd46296a036bba9

synthetic-persona-chat:
  credit: Synthetic-Persona-Chat, Jandaghi et al. 2023
  licence: CC BY 4.0
  base_url: https://raw.githubusercontent.com/google-research-datasets/Synthetic-Persona-Chat/1f367a0f05d388ca96ebbbc9e5752ab19ac76510/data/
  files:
    Synthetic-Persona-Chat_test.csv: 531356d642b426ef8fc4d65446330cb34c7b473a4cf482ad12a8cf7838fe52a8
    Synthetic-Persona-Chat_valid.csv: e8128d2b7b0eed8064715cb1d71cdd241a3fa28ddf6fb80ece5c8156c1fd819d

locomo:
  credit: LoCoMo, Maharana et al. 2024
  licence: none is stated in this commit, so for research only
  base_url: https://raw.githubusercontent.com/snap-research/locomo/e76cdff4a04fce19090596d49862fe87a5c15aaa/data/
  files:
    locomo10.zip: 5c342973da4b45c12583c9fc7594d6410880f5aba2c491a0db09db262c906fb5

personamem:
  credit: PersonaMem, Jiang et al. 2025
  licence: MIT at its source
  base_url: https://raw.githubusercontent.com/vectorize-io/agent-memory-benchmark/de83fa7816ab6bbb8a0ed63916f49f65300fb74b/data/personamem/32k/
  files:
    documents.json.gz: 9bc45c36a506e4b036bcb4f1ab9323c53c5e2b388a0bb521f36e9d5f6ea9788b
    queries.json.gz: b46cf8fe1c79ebe853ab0f815de761b51a1886c3ad31d7bfc9446ac764c9cbef

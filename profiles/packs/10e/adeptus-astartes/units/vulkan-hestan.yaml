# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Vulkan He’stan:
    faction: Salamanders
    points: 100
    keywords: [adeptus astartes, captain, character, epic hero, grenades, imperium, infantry, salamanders, tacticus, vulkan he'stan]
    toughness: 4
    save: 2+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Bolt Pistol, Gauntlet of the Forge, Spear of Vulkan]
    rules:
      Feel No Pain 6+: [feel no pain 6+]
      Forgefather:
        unit: ['reroll wounds: ranged and weapon with torrent/weapon with melta and non-overwatch']
        friendly: ['reroll wounds: ranged and weapon with torrent/weapon with melta and own adeptus astartes and if the target is marked']
      Seeker of the Unfound: ['feel no pain 4+: if it is on the chosen objective']
    can_lead: [Assault Intercessor Squad, Company Heroes, Infernus Squad, Tactical Squad]
weapons:
  Bolt Pistol: {range: 12, A: 1, BS: 2+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Gauntlet of the Forge: {range: 12, A: D6+3, S: 6, AP: -1, D: 1, abilities: [ignores cover, pistol, torrent]}
  Spear of Vulkan: {range: melee, A: 6, WS: 2+, S: 6, AP: -2, D: 2, abilities: [devastating wounds]}
pack:
  faction_keywords: [Adeptus Astartes, Salamanders]
  digests: {Forgefather: 30039b3cb0, Seeker of the Unfound: c5e0b96d8f, Inspiring Commander: 6a8f742a65, (models): f191d83e3f, (options): 6dc2f0c904, (attachments): afec67d2a5}

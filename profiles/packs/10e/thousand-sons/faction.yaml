# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
source: Game Datacards, 40kdc-data
rules:
  Cabal of Sorcerers (Destiny's Ruin):
    at_once: 4
    friendly: ['reroll hits of 1: ranged and own thousand sons/own scintillating legions and if the target is marked']
  Cabal of Sorcerers (Destiny's Ruin on 10+):
    at_once: 4
    friendly: ['reroll hits: ranged and own thousand sons/own scintillating legions and if the target is marked']
  Cabal of Sorcerers (Doombolt):
    at_once: 4
    unit: ['D3 psychic mortal wounds unless hidden: ranged and within 24 and non-indirect and non-overwatch and if it is cast']
  Cabal of Sorcerers (Doombolt on 11+):
    at_once: 4
    unit: ['D3+3 psychic mortal wounds unless hidden: ranged and within 24 and non-indirect and non-overwatch and if it is cast']
  Cabal of Sorcerers (Twist of Fate):
    at_once: 4
    friendly: ['+1 ap: ranged and own thousand sons/own scintillating legions and if the target is marked']
  Cabal of Sorcerers (Twist of Fate on 12+):
    at_once: 4
    friendly: ['+2 ap: ranged and own thousand sons/own scintillating legions and if the target is marked']
  Cabal of Sorcerers (Channel the Warp):
    at_once: 4
    unit: ['suffers D3 mortal wounds on a double: ranged and non-overwatch and if it channels the warp']
pack:
  name: Thousand Sons
  date: '2026-05-20'
  allies: [Chaos Daemons, Chaos Knights]
  digests:
    Cabal of Sorcerers: 6c1f1f503a
    Pact of Sorcery: 8a0d785658

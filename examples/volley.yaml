# yaml-language-server: $schema=../schema/situation.schema.json
# A volley at skirmishers in cover, who have the table's edge close behind them.
system: turnip28
order: volley-fire
blunder: roll
distance: 14
attacker: { unit: fodder, models: 9 }
defender:
  unit: chaff
  cover: true
  panic: 1
  edge: 7
houseRules:
  tableEdge: models-per-token

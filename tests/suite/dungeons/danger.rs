use barrow::Danger;
use barrow::document::{Forecast, Kind};

use super::dungeon;
use crate::shop::{Shop, make, words};

fn forecast(seed: &str, danger: Danger) -> Forecast {
    dungeon(seed, |recipe| (recipe.danger, recipe.forecast) = (danger, true)).forecast.unwrap()
}

#[test]
fn a_careful_party_loses_someone_in_10_30_and_60_delves_of_100() {
    for (danger, aim) in [(Danger::Mild, 0.1), (Danger::Fair, 0.3), (Danger::Deadly, 0.6)] {
        let forecasts: Vec<Forecast> =
            (0..160).map(|seed| forecast(&format!("danger-{seed}"), danger)).collect();
        let careful = forecasts.iter().map(|forecast| forecast.careful.any_death).sum::<f64>() / 160.0;
        let reckless = forecasts.iter().map(|forecast| forecast.reckless.any_death).sum::<f64>() / 160.0;
        assert!((careful - aim).abs() < 0.05 && reckless > careful, "{danger}: {careful} and {reckless}");
    }
}

#[test]
fn a_forecast_never_changes_the_dungeon() {
    let (plain, mut told) = (dungeon("told", |_| {}), dungeon("told", |recipe| recipe.forecast = true));
    assert!(told.forecast.take().is_some());
    (told.recipe, told.checksum) = (plain.recipe.clone(), plain.checksum.clone());
    assert_eq!(told, plain);
}

#[test]
fn a_forecast_is_for_the_party_given() {
    let death = |size: u32| {
        let party = make(Kind::Party, "few", |recipe| (recipe.size, recipe.hirelings) = (size, Some(0)));
        let forecast =
            dungeon("told", |recipe| recipe.party = party.characters().into_iter().cloned().collect())
                .forecast
                .unwrap();
        assert_eq!(forecast.party.len(), size as usize);
        forecast.careful.all_die
    };
    assert!(death(1) > death(10) + 0.2);
}

#[test]
fn a_saved_party_gives_the_same_forecast_as_the_rolled_one() {
    let shop = Shop::new();
    shop.ok(&words("party --seed told -o party.toml"));
    let [saved, rolled] = ["--party party.toml", "--forecast"]
        .map(|flag| shop.json(&words(&format!("dungeon --seed told {flag}"))));
    assert!(saved["items"][0]["forecast"]["careful"]["any_death"].is_number());
    assert_eq!(saved["items"][0]["forecast"], rolled["items"][0]["forecast"]);
}

//! The two topics that a port may leave out, and the requests that belong to each.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Optional {
    Saves,
    Forecasts,
}

impl Optional {
    pub const ALL: [Self; 2] = [Self::Saves, Self::Forecasts];

    pub fn name(self) -> &'static str {
        match self {
            Self::Saves => "saves",
            Self::Forecasts => "forecasts",
        }
    }

    /// The optional topic that a request belongs to. It gives `None` for a request that every port must answer.
    pub fn of(request: &str) -> Option<Self> {
        match request.split(' ').next()? {
            "save" | "load" | "save_rules" | "load_rules" | "fingerprint" | "fingerprint_rules" => Some(Self::Saves),
            "forecast" | "forecast_rest" | "forecast_regrowth" | "lifetime" | "back_by" | "back_at" => {
                Some(Self::Forecasts)
            }
            _ => None,
        }
    }
}

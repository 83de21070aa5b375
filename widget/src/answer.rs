/// An answer from the worker, in JSON.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// What has been found so far.
    Partial(String),
    /// The reply.
    Whole(String),
    /// Why there is none.
    Failed(String),
}

impl Answer {
    /// The value, and whether it is final.
    pub fn read<T: serde::de::DeserializeOwned>(self) -> Result<(T, bool), String> {
        let is_final = matches!(self, Self::Whole(_));
        match self {
            Self::Failed(cause) => Err(cause),
            Self::Partial(json) | Self::Whole(json) => {
                Ok((serde_json::from_str(&json).map_err(|_| "its reply made no sense")?, is_final))
            }
        }
    }
}

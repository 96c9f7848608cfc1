//! What a face is asked to do.

use binkan_saved::{Change, StorageRequest};

use crate::{Task, prelude::*};

json_types! {
    /// A face carries these out in order.
    #[serde(rename_all_fields = "camelCase")]
    pub enum Effect {
        /// Run the task away from the input, and send back its answer.
        Think {
            ticket: u32,
            #[cfg_attr(feature = "typescript", ts(type = "object"))]
            task: Task,
        },
        /// The answer to the task with this ticket is no longer wanted.
        Cancel(u32),
        /// Do the request after all earlier ones, and send back the reply.
        Store { ticket: u32, request: StorageRequest },
        /// Change the saved game that has this [`journal_key`](binkan_saved::journal_key).
        Journal { key: String, change: Change },
        /// Give this back at the next start. What is for a tab may be forgotten with the tab.
        Remember { key: String, value: String, is_for_tab: bool },
        /// Store a setting, in the form that [`Settings::take_in`](binkan_saved::Settings::take_in) reads.
        SaveSetting { name: String, value: String },
        /// Hand the player this code.
        Share(String),
        /// Hand the player this address of a position in Analysis.
        SharePosition(String),
        /// Hand the player this link to another program.
        ShareLink(String),
        /// Hand the player a link to this challenge's code, after a line that says what it is.
        ShareChallenge { said: Message, code: String },
        /// Hand the player a file, under this name or one like it.
        SaveFile { name: String, text: String },
        /// There is one socket at a time, and the face passes on the news of that one alone.
        Socket(SocketRequest),
        /// Send a tick in so many milliseconds, unless a command comes first.
        Wake(u32),
    }

    pub enum SocketRequest {
        /// A WebSocket to this address, in place of any other.
        Open(String),
        Send(String),
        Close,
    }
}
